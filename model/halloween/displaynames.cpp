#include "model/halloween/displaynames.h"

#include "model/core/tr.h"

namespace puertas::halloween {

QString displayName(KidId kid)
{
    //: All: the name of a trick-or-treating kid.
    return kid == KidId::Rolo ? Tr::tr("Rolo") : kid == KidId::Tito ? Tr::tr("Tito") : Tr::tr("Juanita");
}

QString displayName(ResidentId resident)
{
    //: All: the name of someone who opens the door to the kids. Jorge is a man.
    return resident == ResidentId::Azucena ? Tr::tr("Azucena")
           : resident == ResidentId::Jorge ? Tr::tr("Jorge")
                                           : Tr::tr("Sandra");
}

QString displayName(CostumeId costume)
{
    switch (costume) {
    //: A costume: the comic-book character.
    case CostumeId::Venom: return Tr::tr("Venom");
    //: A costume, worn by a boy or a girl. It also fills in "Tito dresses up as …".
    case CostumeId::Superheroe: return Tr::tr("Superhéroe");
    //: A costume: the comic-book character.
    case CostumeId::Ironman: return Tr::tr("Ironman");
    case CostumeId::HarleyQuinn: break;
    }
    //: A costume: the comic-book character.
    return Tr::tr("Harley Quinn");
}

QString dressedName(KidId who, CostumeId costume)
{
    //: %2 is a kid, and %1 a costume, as in "Tito as Venom".
    return Tr::tr("%2 de %1").arg(displayName(costume), displayName(who));
}

QString displayName(const ChangingRoom& room)
{
    QStringList costumes;
    for (const KidId who : siblings)
        if (const std::optional<CostumeId> costume = room.costumes[who])
            costumes << dressedName(who, *costume);
    //: A booth on the street for changing costume, with no costumes in it.
    return costumes.isEmpty() ? Tr::tr("Probador vacío") : Tr::tr("Probador (%1)").arg(costumes.join(", "));
}

QString imageOf(Dress dress)
{
    const QString kid = kidNames[dress.who];
    return dress.who == KidId::Rolo ? kid + ".png"
                                    : kid + '-' + QString(costumeNames[dress.costume]).toLower() + ".png";
}

QString imageOf(ResidentId resident)
{
    return QString(residentNames[resident]) + ".png";
}

QString spoken(Greeting greeting)
{
    switch (greeting) {
    case Greeting::Scared: return Tr::tr("¡Ay, qué miedo! Jaja");
    //: Jorge has the wrong holiday, on purpose.
    case Greeting::MerryChristmas: return Tr::tr("¡Feliz Navidad!");
    case Greeting::Behave: return Tr::tr("¡Pasalo lindo y no hagas lío!");
    //: An emoticon: an annoyed sideways look.
    case Greeting::Glare: return Tr::tr("¬¬");
    case Greeting::GoodNight: return Tr::tr("¡Suficiente por hoy! Nos vamos a dormir.");
    }
    return {};
}

QString groundText(const Street& street, Cell cell)
{
    //: Something on a street's cell that the kids cannot walk through.
    if (street.cells[cell] == Ground::Obstacle)
        return Tr::tr("Obstáculo");
    if (const std::optional<int> room = street.roomAt(cell))
        return displayName(street.rooms[*room]);
    //: All: a house's or a tower's door, or an empty cell of a street.
    return street.houseAt(cell) ? Tr::tr("Puerta") : Tr::tr("Vereda");
}

QString chaosText(int chaos)
{
    //: All: %1 is a house's chaos score, and %2 the most that its residents will bear.
    return chaos < 0 ? Tr::tr("¡Reluciente! Caos: %L1").arg(chaos)
                     : Tr::tr("Caos: %1 de %2").arg(chaos).arg(Household::bearableChaos);
}

} // namespace puertas::halloween
