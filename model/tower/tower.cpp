#include "model/tower/tower.h"

#include "model/core/tr.h"
#include "model/tower/rivals.h"

namespace puertas::tower {
namespace {

std::optional<ProblemCode> linkFault(const Tower& tower, DoorRef ref)
{
    const std::optional<DoorRef>& to = tower.door(ref).to;
    if (!to)
        return ProblemCode::DoorUnlinked;
    if (!tower.has(*to))
        return ProblemCode::DoorTargetMissing;
    if (*to == ref)
        return ProblemCode::DoorToItself;
    if (to->floor < ref.floor)
        return ProblemCode::DoorGoesUp;
    return std::nullopt;
}

void checkDoors(Problems& problems, const Tower& tower)
{
    int golds = 0;
    for (const DoorRef ref : tower.allDoors()) {
        const DoorSpec& door = tower.door(ref);
        if (door.gold) {
            if (++golds > 1)
                problems.push_back({ProblemCode::ManyGolds, ref});
            if (ref.floor != tower.lastFloor())
                problems.push_back({ProblemCode::GoldNotLast, ref});
        } else if (const auto fault = linkFault(tower, ref)) {
            problems.push_back({*fault, ref});
        }
        if (door.x < 0 || door.x + doorWidth > tower.floors[ref.floor].width)
            problems.push_back({ProblemCode::OffPlatform, ref});
        if (ref.door > 0 && tower.door({ref.floor, ref.door - 1}).covers(door.x))
            problems.push_back({ProblemCode::DoorsOverlap, ref});
        warnOfUnknownKeys(problems, toObject(door.unknownKeys), ref);
    }
    if (golds == 0)
        problems.push_back({ProblemCode::NoGold});
}

bool goesOnByPadlock(const Tower& tower, int floor)
{
    return std::ranges::any_of(tower.floors[floor].doors, [floor](const DoorSpec& door) {
        return door.fitting == Fitting::Padlock && door.to && door.to->floor == floor + 1;
    });
}

void checkTricks(Problems& problems, const Tower& tower)
{
    bool hasKey = false;
    for (int number = 0; number <= tower.lastFloor(); ++number) {
        const Floor& floor = tower.floors[number];
        if (floor.lever && (number == 0 || floor.lever->x < 0 || floor.lever->x >= floor.width ||
                            floor.doorAt(floor.lever->x)))
            problems.push_back({ProblemCode::BadLever, FloorRef{number}});
        if (std::ranges::count(floor.doors, true, &DoorSpec::isWired) !=
            (number < tower.lastFloor() && tower.floors[number + 1].lever ? 2 : 0))
            problems.push_back({ProblemCode::BadWire, FloorRef{number}});
        hasKey = hasKey || std::ranges::count(floor.doors, Fitting::Key, &DoorSpec::fitting) > 0;
        for (DoorRef ref{number, 0}; const DoorSpec& door : floor.doors) {
            const bool isLocked = door.fitting == Fitting::Padlock;
            if (door.gold ? door.fitting != Fitting::None || door.isWired : isLocked && door.isWired)
                problems.push_back({ProblemCode::BadFitting, ref});
            else if (isLocked && !hasKey)
                problems.push_back({ProblemCode::NoKey, ref});
            ++ref.door;
        }
    }
}

} // namespace

Problems check(const Tower& tower)
{
    Problems problems;
    if (tower.floors.size() < 2)
        problems.push_back({ProblemCode::TooFewFloors});
    checkDoors(problems, tower);
    checkTricks(problems, tower);

    for (int floor = 0; floor <= tower.lastFloor(); ++floor) {
        if (floor < tower.lastFloor() && !tower.hasWayDown(floor))
            problems.push_back({ProblemCode::NoWayDown, FloorRef{floor},
                                goesOnByPadlock(tower, floor) ? fittingNames[Fitting::Padlock] : QString()});
        warnOfUnknownKeys(problems, toObject(tower.floors[floor].unknownKeys), FloorRef{floor});
    }
    const auto isOff = [&](int cell) { return cell < 0 || cell >= tower.floors.front().width; };
    if (!tower.floors.empty() && std::ranges::any_of(tower.startCells(), isOff))
        problems.push_back({ProblemCode::OffPlatform, FloorRef{0}});

    const Rules& rules = tower.rules;
    warnOfUnknownKeys(
        problems, tower.info,
        {{"rules", R"({"startingItems": …, "bestOf": …, "rival": …, "clues": …})", rules != Rules()}});
    warnOfUnknownKeys(problems, toObject(rules.unknownKeys), {},
                      {{"startingItems", "true, false", rules.startingItems.has_value()},
                       {"bestOf", "1, 3, 5", rules.bestOf.has_value()},
                       {"rival", joined(rivalNames), rules.rival.has_value()},
                       {"clues", "true, false", rules.clues.has_value()},
                       {"character", joined(characterNames), rules.character.has_value()}});
    return problems;
}

std::optional<Failure> exceededLimit(const Tower& tower)
{
    //: %1 is the most storeys that a tower may have.
    if (std::ssize(tower.floors) > limits::floors)
        return Failure{Tr::tr("El límite de pisos es %1.").arg(limits::floors)};
    if (std::ranges::count(tower.allDoors(), Fitting::Key,
                           [&](DoorRef ref) { return tower.door(ref).fitting; }) > limits::towerKeys)
        //: %1 is the most padlock keys that a tower may have.
        return Failure{Tr::tr("El límite de llaves de una torre es %1.").arg(limits::towerKeys)};
    for (const Floor& floor : tower.floors) {
        //: %1 is the most doors that one storey of a tower may have.
        if (std::ssize(floor.doors) > limits::doorsPerFloor)
            return Failure{Tr::tr("El límite de puertas de un piso es %1.").arg(limits::doorsPerFloor)};
        //: %1 is the greatest width of a tower's storey, in cells.
        if (floor.width > limits::floorWidth)
            return Failure{Tr::tr("El límite de ancho de un piso es %1.").arg(limits::floorWidth)};
    }
    return std::nullopt;
}

QString displayName(Player player)
{
    //: All: the name of a racer in The Tower.
    return player == Mario ? Tr::tr("Mario") : Tr::tr("Luigi");
}

QString displayName(std::optional<Character> character, Player player)
{
    return player == Luigi && character ? profileOf(*character).name() : displayName(player);
}

QString displayName(Fitting fitting)
{
    switch (fitting) {
    case Fitting::None: return Tr::tr("Ninguno");
    case Fitting::Iron: return Tr::tr("Puerta de hierro");
    case Fitting::Key: return Tr::tr("Llave");
    //: A lock on a tower's door, which takes a key to pass.
    case Fitting::Padlock: return Tr::tr("Candado");
    }
    return {};
}

QString explanation(Fitting fitting)
{
    switch (fitting) {
    case Fitting::None: break;
    case Fitting::Iron: return explanation(Trick::Slam);
    case Fitting::Key: return Tr::tr("La llave es de quien entra primero en su puerta.");
    case Fitting::Padlock: return Tr::tr("Un candado deja pasar solo a quien gasta una llave.");
    }
    return {};
}

QString displayName(Trick trick)
{
    switch (trick) {
    //: The name of a trick in a race: slamming a door so that nobody can enter. A noun.
    case Trick::Slam: return Tr::tr("Portazo");
    //: A handle in a tower that swaps where two doors of the floor above lead. A noun.
    case Trick::Pull: return Tr::tr("Palanca");
    //: The name of a trick in a race: pushing the rival away. A noun.
    case Trick::Shove: return Tr::tr("Empujón");
    }
    return {};
}

QString explanation(Trick trick)
{
    switch (trick) {
    case Trick::Slam: return Tr::tr("Desde adentro, una puerta de hierro se puede cerrar por 3 segundos.");
    case Trick::Pull:
        return Tr::tr("Una palanca cambia dos puertas del piso de arriba, y le borra las pistas.");
    case Trick::Shove: return Tr::tr("Un empujón tira lejos a tu rival, y le saca las llaves.");
    }
    return {};
}

QString displayName(BotLevel level)
{
    switch (level) {
    //: The weakest of the four computer players: it is absent-minded.
    case BotLevel::Easy: return Tr::tr("Bot distraído");
    case BotLevel::Casual: return Tr::tr("Bot curioso");
    //: The second strongest of the four computer players: it pays attention.
    case BotLevel::Normal: return Tr::tr("Bot atento");
    case BotLevel::Hard: return Tr::tr("Bot experto");
    }
    return {};
}

QString describe(Draught draught)
{
    const QStringList sides{Tr::tr("La corriente tira a la izquierda."),
                            Tr::tr("La corriente tira a la derecha."),
                            Tr::tr("La corriente tira para los dos lados.")};
    const QStringList reaches{Tr::tr("La bajada es la puerta de al lado."),
                              Tr::tr("La bajada está a 2, 3 o 4 puertas."),
                              Tr::tr("La bajada está a 5 puertas o más.")};
    return sides[int(draught.side)] + ' ' + reaches[int(draught.reach)];
}

QString displayName(Item item)
{
    switch (item) {
    //: A power-up that slows the rival down.
    case Item::Slow: return Tr::tr("Caracol");
    //: A power-up that makes its user walk faster.
    case Item::Haste: return Tr::tr("Botas");
    //: A power-up that swaps the rival's left and right. A noun: dizziness.
    case Item::Invert: return Tr::tr("Mareo");
    //: A power-up that shows which doors lead down.
    case Item::Reveal: return Tr::tr("Visión");
    //: A power-up that freezes the rival.
    case Item::Freeze: return Tr::tr("Hielo");
    }
    return {};
}

QString explanation(Item item)
{
    switch (item) {
    case Item::Slow: return Tr::tr("Tu rival camina más lento.");
    case Item::Haste: return Tr::tr("Caminás más rápido.");
    case Item::Invert: return Tr::tr("Tu rival camina al revés.");
    case Item::Reveal: return Tr::tr("Ves qué puertas bajan.");
    case Item::Freeze: return Tr::tr("Tu rival queda congelado.");
    }
    return {};
}

} // namespace puertas::tower
