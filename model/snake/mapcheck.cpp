#include "model/snake/map.h"

#include "model/core/tr.h"
#include "model/rules/core/limits.h"
#include "model/rules/snake/deal.h"
#include "model/rules/snake/patrol.h"

#include <map>
#include <set>

namespace puertas::snake {
namespace {

/// One problem for each drawn piece too many. A dealt one counts as the first.
void checkAtMostOne(Problems& problems, const std::vector<Cell>& drawn, bool dealt, ProblemCode code)
{
    for (std::size_t i = dealt ? 0 : 1; i < drawn.size(); ++i)
        problems.push_back({code, drawn[i]});
}

PatrolFault faultAt(Cell obstacle, const Map& map, const Grid<Piece>& ground)
{
    if (!ground.contains(obstacle))
        return PatrolFault::OffMap;
    if (isOpenGround(ground[obstacle]))
        return PatrolFault::Aslant;
    return isOpenGround(map.pieces[obstacle]) ? PatrolFault::BlockedByProp : PatrolFault::Blocked;
}

void checkPatrols(Problems& problems, const Map& map)
{
    const auto report = [&](PatrolFault fault, const Place& place) {
        problems.push_back({ProblemCode::BadPatrol, place, {}, fault});
    };
    std::set<Cell> guardsWithPatrol;
    const Grid<Piece> ground = map.groundForPatrols();
    for (const Patrol& patrol : map.patrols) {
        if (patrol.empty())
            report(PatrolFault::NoGuard, {});
        else if (const Cell start = patrol.front();
                 !map.pieces.contains(start) || map.pieces[start] != Piece::Guard)
            report(PatrolFault::NoGuard, start);
        else if (!guardsWithPatrol.insert(start).second)
            report(PatrolFault::SharedGuard, start);
        else if (const auto obstacle = firstObstacle(patrol, ground))
            report(faultAt(*obstacle, map, ground), *obstacle);
    }
}

Problems checkProps(const Map& map)
{
    Problems problems;
    const auto report = [&](PropFault fault, const Place& place) {
        problems.push_back({.code = ProblemCode::BadPiece, .place = place, .propFault = fault});
    };
    std::map<Cell, Prop> uppermost;
    for (const PlacedProp& placed : map.props.all()) {
        const auto below = uppermost.find(placed.cell);
        if (!map.pieces.contains(placed.cell))
            report(PropFault::OffMap, placed.cell);
        else if (!canBear(map.pieces[placed.cell], placed.prop) ||
                 (below != uppermost.end() && !canLieUnder(below->second, placed.prop)))
            report(placed.prop == Prop::Camera ? PropFault::NotOnWall : PropFault::NotOnFloor, placed.cell);
        uppermost[placed.cell] = placed.prop;
    }
    for (const Circuit& circuit : map.props.circuits) {
        if (circuit.plates.empty())
            report(PropFault::NoPlate, circuit.gates.empty() ? Place() : circuit.gates.front());
        else if (circuit.gates.empty())
            report(PropFault::NoGate, circuit.plates.front());
    }
    return problems;
}

std::vector<LenientKey> lenientKeysOf(const Map& map)
{
    const auto listOf = [](const QString& element, int most) {
        return QString("[%1, …] (≤ %2)").arg(element).arg(most);
    };
    const QString cell = "[x,y]";
    const QString twoCells = "[[x,y], [x,y]]";
    const Props& props = map.props;
    return {
        {"scenery", joined(sceneryNames), map.scenery != Scenery::Base},
        {"sideGoal", joined(sideGoalNames), map.sideGoal.has_value()},
        {"intent",
         QString(R"({"mustUse": %1, "decoys": %1, "locked": %2})")
             .arg(listOf(cell, limits::marks), listOf(twoCells, limits::marks)),
         !map.intent.isEmpty()},
        {"crates", listOf(cell, limits::crates), !props.crates.empty()},
        {"lockers", listOf(cell, limits::lockers), !props.lockers.empty()},
        {"dogs", listOf(cell, limits::dogs), !props.dogs.empty()},
        {"circuits", listOf(R"({"plates": [[x,y], …], "gates": [[x,y], …]})", limits::circuits),
         !props.circuits.empty()},
        {"cameras", listOf(R"({"at": [x,y], "looks": "urdl-"})", limits::cameras), !props.cameras.empty()},
        {"ducts", listOf(twoCells, limits::ducts), !props.ducts.empty()}};
}

std::optional<Failure> exceededLimit(const Props& props)
{
    //: %1 is the most crates that a Snake map may have.
    if (std::ssize(props.crates) > limits::crates)
        return Failure{Tr::tr("El límite de cajones es %1.").arg(limits::crates)};
    //: %1 is the most lockers that a Snake map may have.
    if (std::ssize(props.lockers) > limits::lockers)
        return Failure{Tr::tr("El límite de casilleros es %1.").arg(limits::lockers)};
    //: %1 is the most dogs that a Snake map may have.
    if (std::ssize(props.dogs) > limits::dogs)
        return Failure{Tr::tr("El límite de perros es %1.").arg(limits::dogs)};
    //: %1 is the most ducts that a Snake map may have.
    if (std::ssize(props.ducts) > limits::ducts)
        return Failure{Tr::tr("El límite de conductos es %1.").arg(limits::ducts)};

    const auto hasTooManyLooks = [](const Camera& camera) {
        return std::ssize(camera.looks) > limits::cameraLooks;
    };
    //: %1 is the most cameras on a map, and %2 the most looks in one camera's cycle.
    if (std::ssize(props.cameras) > limits::cameras || std::ranges::any_of(props.cameras, hasTooManyLooks))
        return Failure{Tr::tr("El límite es de %1 cámaras, con %2 miradas cada una.")
                           .arg(limits::cameras)
                           .arg(limits::cameraLooks)};

    const auto hasTooManyCells = [](const Circuit& circuit) {
        return std::max(std::ssize(circuit.plates), std::ssize(circuit.gates)) > limits::circuitCells;
    };
    //: %1 is the most circuits on a map; %2, the most pressure plates, and gates, in each.
    if (std::ssize(props.circuits) > limits::circuits || std::ranges::any_of(props.circuits, hasTooManyCells))
        return Failure{Tr::tr("El límite es de %1 circuitos, con %2 placas y %2 compuertas cada uno.")
                           .arg(limits::circuits)
                           .arg(limits::circuitCells)};
    return std::nullopt;
}

} // namespace

Problems check(const Map& map)
{
    Problems problems;

    const std::vector<Cell> snakes = map.pieces.find(Piece::Snake);
    if (snakes.empty() && !map.scatter.snake)
        problems.push_back({ProblemCode::NoSnake});
    checkAtMostOne(problems, snakes, map.scatter.snake, ProblemCode::ManySnakes);

    std::vector<Cell> exits = map.pieces.find(Piece::Exit);
    std::ranges::copy(map.pieces.find(Piece::ReinforcedExit), std::back_inserter(exits));
    if (exits.empty() && !map.scatter.exit)
        problems.push_back({ProblemCode::NoExit});
    checkAtMostOne(problems, exits, map.scatter.exit.has_value(), ProblemCode::ManyExits);
    checkAtMostOne(problems, map.pieces.find(Piece::MetalGear), map.scatter.metalGear,
                   ProblemCode::ManyMetalGears);

    const Problems badProps = checkProps(map);
    std::ranges::copy(badProps, std::back_inserter(problems));
    const StartingView view(map, badProps.empty());
    for (const Cell snake : snakes)
        for (const Cell enemy : view.threatsTo(snake))
            problems.push_back({.code = ProblemCode::EnemyTooClose,
                                .place = enemy,
                                .threat = map.pieces[enemy] == Piece::Wall ? Threat::Camera : Threat::Enemy});
    checkPatrols(problems, map);

    const bool hasOneSnake = snakes.size() + map.scatter.snake == 1;
    if (hasOneSnake && badProps.empty() && map.scatter.dealsAnything() && !dealPlan(map, 0))
        problems.push_back({ProblemCode::NoRoom});

    warnOfUnknownKeys(problems, map.info, lenientKeysOf(map));
    warnOfUnknownKeys(problems, toObject(map.scatter.unknownKeys));
    for (const Circuit& circuit : map.props.circuits)
        warnOfUnknownKeys(problems, toObject(circuit.unknownKeys));
    for (const Camera& camera : map.props.cameras)
        warnOfUnknownKeys(problems, toObject(camera.unknownKeys), camera.cell);
    return problems;
}

Failure mapTooLarge()
{
    //: %1, used twice, is a map's greatest width and height in cells.
    return {Tr::tr("El límite de un mapa es de %1×%1 celdas.").arg(limits::mapSide)};
}

std::optional<Failure> exceededLimit(const Map& map)
{
    const Grid<Piece>& pieces = map.pieces;
    if (std::max(pieces.width(), pieces.height()) > limits::mapSide)
        return mapTooLarge();
    //: %1 is the most guards that a Snake map may have.
    if (pieces.count(Piece::Guard) + map.guardsToDeal() > limits::guards ||
        std::ssize(map.patrols) > limits::guards)
        return Failure{Tr::tr("El límite de guardias es %1.").arg(limits::guards)};
    //: %1 is the most keys for the exit that a Snake map may have.
    if (pieces.count(Piece::Key) + map.scatter.keys > limits::keys)
        return Failure{Tr::tr("El límite de llaves es %1.").arg(limits::keys)};
    //: %1 is the most charges of C4 explosive that a Snake map may have.
    if (pieces.count(Piece::C4) + map.scatter.c4 > limits::c4)
        return Failure{Tr::tr("El límite de C4 es %1.").arg(limits::c4)};
    //: %1 is the most cracked walls that a Snake map may have.
    if (pieces.count(Piece::CrackedWall) > limits::crackedWalls)
        return Failure{Tr::tr("El límite de paredes rajadas es %1.").arg(limits::crackedWalls)};
    if (std::ranges::any_of(map.patrols,
                            [](const Patrol& patrol) { return std::ssize(patrol) > limits::patrolCorners; }))
        //: %1 is the most turning points that a guard's patrol route may have.
        return Failure{Tr::tr("El límite de esquinas de una ronda es %1.").arg(limits::patrolCorners)};
    if (std::max({std::ssize(map.intent.mustUse), std::ssize(map.intent.decoys),
                  std::ssize(map.intent.locked)}) > limits::marks)
        //: %1 is the most marks of one kind, such as decoys, that an author may put on a map.
        return Failure{Tr::tr("El límite de marcas de cada tipo es %1.").arg(limits::marks)};
    return exceededLimit(map.props);
}

} // namespace puertas::snake
