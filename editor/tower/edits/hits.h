#pragma once

#include "editor/tower/edits/dooredits.h"

#include <QPointF>

/// What a point of the scene points at. A cell's whole height counts, from its platform to the ceiling.
namespace puertas::editor {

struct Spot {
    int floor = 0;
    int cell = 0; ///< It may be off the platform.
};

/// On the nearest floor. The tower must have one.
Spot nearestSpot(const Tower& tower, QPointF point);
std::optional<Spot> spotUnder(const Tower& tower, QPointF point);
std::optional<DoorRef> doorUnder(const Tower& tower, QPointF point);
/// The doors that a rectangle with these corners touches.
Doors doorsBetween(const Tower& tower, QPointF a, QPointF b);
Shift shiftBetween(const Tower& tower, QPointF from, QPointF to);

/// Of a selected floor, or of the first selected door.
std::optional<int> floorOf(const Selection& selection);

} // namespace puertas::editor
