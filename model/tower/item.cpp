#include "model/tower/item.h"

#include "model/core/tr.h"

namespace puertas::tower {

ItemTraits traitsOf(Item item)
{
    switch (item) {
    case Item::Slow:
        return {true, 300, QT_TRANSLATE_NOOP("Puertas", "Caracol"),
                QT_TRANSLATE_NOOP("Puertas", "Tu rival camina más lento.")};
    case Item::Haste:
        return {false, 300, QT_TRANSLATE_NOOP("Puertas", "Botas"),
                QT_TRANSLATE_NOOP("Puertas", "Caminás más rápido.")};
    case Item::Invert:
        return {true, 300, QT_TRANSLATE_NOOP("Puertas", "Mareo"),
                QT_TRANSLATE_NOOP("Puertas", "Tu rival camina al revés.")};
    case Item::Reveal:
        return {false, 300, QT_TRANSLATE_NOOP("Puertas", "Visión"),
                QT_TRANSLATE_NOOP("Puertas", "Ves qué puertas bajan.")};
    case Item::Freeze:
        return {true, 180, QT_TRANSLATE_NOOP("Puertas", "Hielo"),
                QT_TRANSLATE_NOOP("Puertas", "Tu rival queda congelado.")};
    }
    return {};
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
