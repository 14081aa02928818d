#include "model/snake/puzzles/furnishing.h"

#include "model/rules/core/limits.h"
#include "model/snake/map.h"

#include <set>

namespace puertas::snake {
namespace {

bool isFloorOf(const FloorPlan& plan, Cell cell)
{
    return plan.pieces.contains(cell) && plan.pieces[cell] == Piece::Floor;
}

Cell endOfFloor(const FloorPlan& plan, Cell cell, Direction direction, int mostSteps = limits::mapSide)
{
    for (; mostSteps > 0 && isFloorOf(plan, cell.toward(direction)); --mostSteps)
        cell = cell.toward(direction);
    return cell;
}

void put(Map& map, const Placement& placement)
{
    const Cell cell = placement.cells.front();
    switch (placement.fitting) {
    case Fitting::Snake: return map.pieces.set(cell, Piece::Snake);
    case Fitting::Exit: return map.pieces.set(cell, Piece::Exit);
    case Fitting::Key: return map.pieces.set(cell, Piece::Key);
    case Fitting::C4: return map.pieces.set(cell, Piece::C4);
    case Fitting::CrackedWall: return map.pieces.set(cell, Piece::CrackedWall);
    case Fitting::Crate: return map.props.crates.push_back(cell);
    case Fitting::Locker: return map.props.lockers.push_back(cell);
    case Fitting::Dog: return map.props.dogs.push_back(cell);
    case Fitting::Circuit: return map.props.circuits.push_back({{cell}, {placement.cells.back()}});
    case Fitting::Duct: return map.props.ducts.push_back({placement.cells});
    case Fitting::Camera:
    case Fitting::BlinkingCamera:
        map.pieces.set(cell, Piece::Wall);
        return map.props.cameras.push_back({cell, placement.looks});
    case Fitting::Sentry:
    case Fitting::Patrol: map.pieces.set(cell, Piece::Guard); return map.patrols.push_back(placement.cells);
    }
}

} // namespace

Placement placeAtRandom(Fitting fitting, const FloorPlan& plan, Random& random)
{
    std::vector<Cell> inRooms = plan.pieces.find(Piece::Floor);
    std::erase_if(inRooms, [&](Cell cell) { return std::ranges::count(plan.doorways, cell) > 0; });
    const Cell cell = random.pick(inRooms);
    const Direction way = random.pick(allDirections);
    const Cell end = endOfFloor(plan, cell, way);
    switch (fitting) {
    case Fitting::Exit: return {fitting, {end}};
    case Fitting::CrackedWall: return {fitting, {random.pick(plan.doorways)}};
    case Fitting::Circuit: return {fitting, {cell, random.pick(plan.doorways)}};
    case Fitting::Duct: return {fitting, {cell, random.pick(inRooms)}};
    case Fitting::Patrol: return {fitting, {cell, endOfFloor(plan, cell, way, random.between(2, 4))}};
    case Fitting::Camera:
    case Fitting::BlinkingCamera: {
        Looks looks(fitting == Fitting::Camera ? 1 : random.between(2, 4), opposite(way));
        if (looks.size() > 1)
            looks[random.below(std::ssize(looks))].reset();
        return {fitting, {plan.pieces.contains(end.toward(way)) ? end.toward(way) : end}, looks};
    }
    default: return {fitting, {cell}};
    }
}

std::optional<Map> furnish(const FloorPlan& plan, const std::vector<Placement>& placements)
{
    Map map;
    map.pieces = plan.pieces;
    std::set<Cell> taken;
    for (const Placement& placement : placements) {
        for (const Cell cell : placement.cells)
            if (!taken.insert(cell).second)
                return std::nullopt;
        if (placement.cells.size() == 2 && stepsBetween(placement.cells[0], placement.cells[1]) <
                                               (placement.fitting == Fitting::Duct ? 4 : 2))
            return std::nullopt;
        put(map, placement);
    }
    return hasErrors(check(map)) ? std::nullopt : std::optional(map);
}

} // namespace puertas::snake
