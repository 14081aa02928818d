#include "model/snake/puzzles/draft.h"

#include "model/rules/snake/solver/distances.h"

namespace puertas::snake {

Draft::Draft(Random& random, int width, int height, const std::vector<Fitting>& fittings)
    : m_ground(width, height, Piece::Floor), m_doorway{random.between(2, width - 3), random.below(height)}
{
    for (int y = 0; y < height; ++y)
        if (y != m_doorway.y)
            buildWall({m_doorway.x, y});
    for (int pillars = width * height / 12; pillars > 0; --pillars)
        if (const Cell cell = random.pick(m_ground.area().cells()); stepsBetween(cell, m_doorway) > 1)
            buildWall(cell);

    const bool isFromTheLeft = 2 * m_doorway.x >= width; // He starts in the larger room.
    for (const Fitting fitting : {Fitting::Snake, Fitting::Exit}) {
        const Cell cell{isFromTheLeft == (fitting == Fitting::Snake) ? 0 : width - 1, random.below(height)};
        m_ground.set(cell, Piece::Floor);
        m_placements.push_back({fitting, {cell}});
    }
    for (const Fitting fitting : fittings)
        m_placements.push_back(placeAtRandom(fitting, random));
}

Cell Draft::endOfFloor(Cell cell, Direction way, int mostSteps) const
{
    for (; mostSteps > 0 && isFloor(cell.toward(way)); --mostSteps)
        cell = cell.toward(way);
    return cell;
}

/// Somewhere that suits it: a gate in the doorway, a camera facing the floor, a patrol along a clear line.
Draft::Placement Draft::placeAtRandom(Fitting fitting, Random& random) const
{
    const std::vector<Cell> floor = m_ground.find(Piece::Floor);
    const Cell cell = random.pick(floor);
    const Direction way = random.pick(allDirections);
    const Cell end = endOfFloor(cell, way, limits::mapSide);
    switch (fitting) {
    case Fitting::Exit: return {fitting, {end}};
    case Fitting::Circuit: return {fitting, {cell, m_doorway}};
    case Fitting::Duct: return {fitting, {cell, random.pick(floor)}};
    case Fitting::Patrol: return {fitting, {cell, endOfFloor(cell, way, random.between(2, 5))}};
    case Fitting::Camera:
    case Fitting::BlinkingCamera: {
        Looks looks(fitting == Fitting::Camera ? 1 : random.between(2, 4), opposite(way));
        if (looks.size() > 1)
            looks[random.below(std::ssize(looks))].reset();
        return {fitting, {m_ground.contains(end.toward(way)) ? end.toward(way) : end}, looks};
    }
    default: return {fitting, {cell}};
    }
}

void Draft::vary(Random& random)
{
    Placement& placement = m_placements[random.below(std::ssize(m_placements))];
    const int choice = random.below(100);
    if (choice < 55) {
        placement = placeAtRandom(placement.fitting, random);
    } else if (choice < 75 && placement.looks.empty()) {
        Cell& cell = placement.cells[random.below(std::ssize(placement.cells))];
        cell = endOfFloor(cell, random.pick(allDirections), 1);
    } else {
        const Cell cell = random.pick(m_ground.area().cells());
        m_ground.set(cell, isFloor(cell) ? Piece::Wall : Piece::Floor);
    }
}

void Draft::put(Map& map, const Placement& placement)
{
    const Cell cell = placement.cells.front();
    switch (placement.fitting) {
    case Fitting::Snake: return map.pieces.set(cell, Piece::Snake);
    case Fitting::Exit: return map.pieces.set(cell, Piece::Exit);
    case Fitting::Key: return map.pieces.set(cell, Piece::Key);
    case Fitting::Crate: return map.props.crates.push_back(cell);
    case Fitting::Locker: return map.props.lockers.push_back(cell);
    case Fitting::Dog: return map.props.dogs.push_back(cell);
    case Fitting::Circuit: return map.props.circuits.push_back({{cell}, {placement.cells.back()}});
    case Fitting::Duct: return map.props.ducts.push_back({placement.cells});
    case Fitting::Camera:
    case Fitting::BlinkingCamera:
        map.pieces.set(cell, Piece::Wall);
        return map.props.cameras.push_back({cell, placement.looks});
    case Fitting::Patrol: map.pieces.set(cell, Piece::Guard); return map.patrols.push_back(placement.cells);
    }
}

std::optional<Map> Draft::map() const
{
    Map map;
    map.pieces = m_ground;
    Cells taken;
    for (const Placement& placement : m_placements) {
        const std::vector<Cell>& cells = placement.cells;
        const auto isTaken = [&](Cell cell) { return !taken.insert(cell).second; };
        if (std::ranges::any_of(cells, isTaken) ||
            (cells.size() == 2 &&
             stepsBetween(cells[0], cells[1]) < (placement.fitting == Fitting::Duct ? 4 : 2)))
            return std::nullopt;
        put(map, placement);
    }
    if (hasErrors(check(map)))
        return std::nullopt;

    const Board board(map);
    const Situation& start = board.start.situation;
    const Grid<int> steps = stepsFrom(board, passableCells(board, start, false), start.snake);
    for (const Cell cell : steps.find(never)) {
        if (map.pieces[cell] == Piece::Wall || cell == board.exit.cell)
            continue;
        if (taken.contains(cell) && !board.has(Board::Entity::DuctEnd, cell))
            return std::nullopt;
        if (!taken.contains(cell))
            map.pieces.set(cell, Piece::Wall);
    }
    return map;
}

} // namespace puertas::snake
