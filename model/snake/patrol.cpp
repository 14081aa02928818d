#include "model/snake/patrol.h"

namespace puertas::snake {

std::optional<Cell> firstObstacle(const Patrol& patrol, const Grid<Piece>& pieces)
{
    Cell at = patrol.front();
    for (const Cell corner : patrol) {
        if (!pieces.contains(corner) || (corner.x != at.x && corner.y != at.y))
            return corner;
        while (at != corner) {
            at = at.toward(directionFrom(at, corner));
            if (!isOpenGround(pieces[at]))
                return at;
        }
    }
    return std::nullopt;
}

std::vector<Cell> lapOf(const Patrol& patrol)
{
    std::vector<Cell> lap{patrol.front()};
    for (const Cell corner : patrol)
        while (lap.back() != corner)
            lap.push_back(lap.back().toward(directionFrom(lap.back(), corner)));

    if (patrol.front() != patrol.back()) {
        const std::vector<Cell> wayBack(lap.rbegin() + 1, lap.rend());
        lap.insert(lap.end(), wayBack.begin(), wayBack.end());
    }
    if (lap.size() > 1)
        lap.pop_back();
    return lap;
}

} // namespace puertas::snake
