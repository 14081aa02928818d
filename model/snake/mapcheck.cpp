#include "model/snake/mapcheck.h"

#include "model/snake/deal.h"
#include "model/snake/patrol.h"
#include "model/snake/startingview.h"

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
        {"scenery", sceneryNames.joined(), map.scenery != Scenery::Base},
        {"sideGoal", sideGoalNames.joined(), map.sideGoal.has_value()},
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
    if (hasOneSnake && badProps.empty() && map.scatter.dealsAnything() && !deal(map, 0))
        problems.push_back({ProblemCode::NoRoom});

    warnOfUnknownKeys(problems, map.info, lenientKeysOf(map));
    warnOfUnknownKeys(problems, map.scatter.unknownKeys);
    for (const Circuit& circuit : map.props.circuits)
        warnOfUnknownKeys(problems, circuit.unknownKeys);
    for (const Camera& camera : map.props.cameras)
        warnOfUnknownKeys(problems, camera.unknownKeys, camera.cell);
    return problems;
}

} // namespace puertas::snake
