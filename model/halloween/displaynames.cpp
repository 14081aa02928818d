#include "model/halloween/displaynames.h"

#include "model/core/tr.h"
#include "model/halloween/household.h"

namespace puertas::halloween {

QString displayName(const QString& id)
{
    constexpr std::array names{
        QT_TRANSLATE_NOOP("Puertas", "Rolo"),    QT_TRANSLATE_NOOP("Puertas", "Tito"),
        QT_TRANSLATE_NOOP("Puertas", "Juanita"), QT_TRANSLATE_NOOP("Puertas", "Azucena"),
        QT_TRANSLATE_NOOP("Puertas", "Jorge"),   QT_TRANSLATE_NOOP("Puertas", "Sandra")};
    for (const char* name : names)
        if (id.compare(QLatin1String(name), Qt::CaseInsensitive) == 0)
            return Tr::tr(name);
    return id;
}

QString displayName(Outfit outfit)
{
    switch (outfit) {
    case Outfit::Venom: return Tr::tr("Venom");
    case Outfit::Superheroe: return Tr::tr("Superhéroe");
    case Outfit::Ironman: return Tr::tr("Ironman");
    case Outfit::HarleyQuinn: break;
    }
    return Tr::tr("Harley Quinn");
}

QString chaosText(int chaos)
{
    return chaos < 0 ? Tr::tr("¡Reluciente! Caos: %L1").arg(chaos)
                     : Tr::tr("Caos: %1 de %2").arg(chaos).arg(Household::bearableChaos);
}

} // namespace puertas::halloween
