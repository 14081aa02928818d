#include "editor/tower/edits/hits.h"

#include "resources/drawing/towerpainting.h"

namespace puertas::editor {

Spot nearestSpot(const Tower& tower, QPointF point)
{
    const int floor = std::clamp(tower::floorAt(point), 0, tower.lastFloor());
    return {floor, tower::cellAt(tower, floor, point)};
}

std::optional<Spot> spotUnder(const Tower& tower, QPointF point)
{
    const int floor = tower::floorAt(point);
    return floor < 0 || floor > tower.lastFloor() ? std::nullopt : std::optional(nearestSpot(tower, point));
}

std::optional<DoorRef> doorUnder(const Tower& tower, QPointF point)
{
    if (const auto spot = spotUnder(tower, point))
        if (const auto door = tower.floors[spot->floor].doorAt(spot->cell))
            return DoorRef{spot->floor, *door};
    return std::nullopt;
}

Doors doorsBetween(const Tower& tower, QPointF a, QPointF b)
{
    const QRectF band = QRectF(a, b).normalized();
    Doors doors;
    for (const DoorRef ref : tower.allDoors()) {
        const QRectF rect = tower::doorRect(tower, ref);
        if (ref.floor >= tower::floorAt(band.topLeft()) && ref.floor <= tower::floorAt(band.bottomLeft()) &&
            rect.left() <= band.right() && rect.right() > band.left())
            doors.insert(ref);
    }
    return doors;
}

Shift shiftBetween(const Tower& tower, QPointF from, QPointF to)
{
    const Spot start = nearestSpot(tower, from);
    const Spot end = nearestSpot(tower, to);
    return {end.floor - start.floor, end.cell - start.cell};
}

std::optional<int> floorOf(const Selection& selection)
{
    if (const auto* floor = std::get_if<FloorRef>(&selection))
        return floor->floor;
    if (const auto* doors = std::get_if<Doors>(&selection))
        return doors->begin()->floor;
    return std::nullopt;
}

} // namespace puertas::editor
