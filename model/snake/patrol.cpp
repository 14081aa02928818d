#include "model/snake/patrol.h"

namespace puertas::snake {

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

} // namespace puertas::snake
