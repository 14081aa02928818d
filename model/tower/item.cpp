#include "model/tower/item.h"

#include "model/core/tr.h"

namespace puertas::tower {

const ItemTraits& traitsOf(Item item)
{
    static constexpr auto traits = std::to_array<ItemTraits>({
        {true, 300, QT_TRANSLATE_NOOP("Puertas", "Caracol"),
         QT_TRANSLATE_NOOP("Puertas", "Tu rival camina más lento.")},
        {false, 300, QT_TRANSLATE_NOOP("Puertas", "Botas"),
         QT_TRANSLATE_NOOP("Puertas", "Caminás más rápido.")},
        {true, 300, QT_TRANSLATE_NOOP("Puertas", "Mareo"),
         QT_TRANSLATE_NOOP("Puertas", "Tu rival camina al revés.")},
        {false, 300, QT_TRANSLATE_NOOP("Puertas", "Visión"),
         QT_TRANSLATE_NOOP("Puertas", "Ves qué puertas bajan.")},
        {true, 180, QT_TRANSLATE_NOOP("Puertas", "Hielo"),
         QT_TRANSLATE_NOOP("Puertas", "Tu rival queda congelado.")},
    });
    static_assert(traits.size() == itemNames.values().size());
    return traits[std::size_t(item)];
}

QString displayName(Item item)
{
    return Tr::tr(traitsOf(item).name);
}

QString explanation(Item item)
{
    return Tr::tr(traitsOf(item).explanation);
}

} // namespace puertas::tower
