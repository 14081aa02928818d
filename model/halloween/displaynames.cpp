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

QString dressedName(Sibling who, Outfit outfit)
{
    return Tr::tr("%1 de %2", "a kid, dressed as").arg(displayName(siblingNames[who]), displayName(outfit));
}

QString displayName(const ChangingRoom& room)
{
    QStringList costumes;
    for (const Sibling who : siblingNames.values())
        if (const std::optional<Outfit> outfit = room.outfits[who])
            costumes << dressedName(who, *outfit);
    return costumes.isEmpty() ? Tr::tr("Probador vacío") : Tr::tr("Probador (%1)").arg(costumes.join(", "));
}

QString groundText(const Street& street, Cell cell)
{
    if (street.cells[cell] == Ground::Obstacle)
        return Tr::tr("Obstáculo");
    if (const std::optional<int> room = street.roomAt(cell))
        return displayName(street.rooms[*room]);
    return street.houseAt(cell) ? Tr::tr("Puerta") : Tr::tr("Vereda");
}

QString chaosText(int chaos)
{
    return chaos < 0 ? Tr::tr("¡Reluciente! Caos: %L1").arg(chaos)
                     : Tr::tr("Caos: %1 de %2").arg(chaos).arg(Household::bearableChaos);
}

} // namespace puertas::halloween
