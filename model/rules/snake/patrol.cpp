#include "model/rules/snake/patrol.h"

namespace puertas::snake {
namespace {

Patrol& patrolToChange(MapPlan& map, Cell guard)
{
    return map.patrols[map.patrolOf(guard) - map.patrols.data()];
}

/// The patrol with the fewest corners that walks these cells, round and round.
Patrol patrolThrough(std::vector<Cell> cells)
{
    cells.push_back(cells.front());
    Patrol corners{cells.front()};
    for (std::size_t i = 1; i + 1 < cells.size(); ++i)
        if (cells[i] - cells[i - 1] != cells[i + 1] - cells[i])
            corners.push_back(cells[i]);
    corners.push_back(cells.back());
    const Patrol there(corners.begin(), corners.begin() + std::ssize(corners) / 2 + 1);
    return lapOf(there) == lapOf(corners) ? there : corners;
}

void addAt(Grid<int>& counts, Cell cell, int amount)
{
    if (counts.contains(cell))
        counts.set(cell, counts[cell] + amount);
}

} // namespace

std::optional<Cell> firstObstacle(const Patrol& patrol, const Grid<Piece>& pieces)
{
    Cell at = patrol.front();
    for (const Cell corner : patrol) {
        if (!pieces.contains(corner) || (corner.x != at.x && corner.y != at.y))
            return corner;
        const Cell step = Cell().toward(directionFrom(at, corner));
        for (int stepsLeft = stepsBetween(at, corner); stepsLeft > 0; --stepsLeft) {
            at = at + step;
            if (!isOpenGround(pieces[at]))
                return at;
        }
    }
    return std::nullopt;
}

Lap lapOf(const Patrol& patrol)
{
    Lap lap = patrol;
    if (patrol.front() != patrol.back())
        lap.insert(lap.end(), patrol.rbegin(), patrol.rend());
    lap.erase(std::unique(lap.begin(), lap.end()), lap.end());
    if (lap.size() > 1)
        lap.pop_back();
    return lap;
}

int periodOf(const Lap& lap)
{
    int turns = 0;
    for (std::size_t i = 0; i < lap.size(); ++i)
        turns += stepsBetween(lap[i], lap[(i + 1) % lap.size()]);
    return turns;
}

std::vector<Cell> cellsOf(const Lap& lap)
{
    std::vector<Cell> cells;
    for (std::size_t i = 0; i < lap.size(); ++i) {
        const Cell next = lap[(i + 1) % lap.size()];
        for (Cell cell = lap[i]; cell != next; cell = cell.toward(directionFrom(cell, next)))
            cells.push_back(cell);
    }
    return cells.empty() ? lap : cells;
}

void reversePatrol(MapPlan& map, Cell guard)
{
    if (Patrol& patrol = patrolToChange(map, guard);
        patrol.front() == patrol.back()) // There and back is the same either way.
        std::ranges::reverse(patrol);
}

Cell advanceGuard(MapPlan& map, Cell guard)
{
    Patrol& patrol = patrolToChange(map, guard);
    std::vector<Cell> cells = cellsOf(lapOf(patrol));
    const auto hasRoom = [&](Cell cell) {
        const std::optional<PlacedProp> placed = map.props.at(cell);
        return map.pieces[cell] == Piece::Floor && (!placed || canBear(Piece::Guard, placed->prop));
    };
    const auto start = std::ranges::find_if(cells, hasRoom);
    if (start == cells.end())
        return guard;
    std::rotate(cells.begin(), start, cells.end());
    patrol = patrolThrough(cells);
    map.pieces.set(guard, Piece::Floor);
    map.pieces.set(cells.front(), Piece::Guard);
    return cells.front();
}

Cell setGuardBack(MapPlan& map, Cell guard)
{
    reversePatrol(map, guard);
    const Cell start = advanceGuard(map, guard);
    reversePatrol(map, start);
    return start;
}

Tracks::Tracks(const MapPlan& map) : m_right(map.pieces.width(), map.pieces.height()), m_up(m_right)
{
    // Each stretch leaves +1 where it starts and -1 where it ends, and running sums fill in the rest.
    const Cell last{m_right.width() - 1, m_right.height() - 1};
    for (const Patrol& patrol : map.patrols) {
        for (std::size_t i = 1; i < patrol.size(); ++i) {
            const auto [low, high] = std::minmax(patrol[i - 1], patrol[i]);
            if (low.y == high.y) {
                addAt(m_right, {std::clamp(low.x, 0, last.x), low.y}, 1);
                addAt(m_right, {std::clamp(high.x, 0, last.x), low.y}, -1);
            } else if (low.x == high.x) {
                addAt(m_up, {low.x, std::clamp(low.y, 0, last.y)}, 1);
                addAt(m_up, {low.x, std::clamp(high.y, 0, last.y)}, -1);
            }
        }
    }
    for (int y = 0; y <= last.y; ++y) {
        for (int x = 0; x <= last.x; ++x) {
            addAt(m_right, {x + 1, y}, m_right[{x, y}]);
            addAt(m_up, {x, y + 1}, m_up[{x, y}]);
        }
    }
}

} // namespace puertas::snake
