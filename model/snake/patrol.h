#pragma once

#include "model/snake/map.h"

namespace puertas::snake {

/// The first cell that breaks a patrol: a corner out of line with the one before, or a cell on the way
/// that guards cannot walk.
std::optional<Cell> firstObstacle(const Patrol& patrol, const Grid<Piece>& pieces);

/// The corners that a guard walks through, from the last back to the first, for ever. No two in a row are
/// the same, so a sentry's has one. A wanderer's has none.
using Lap = std::vector<Cell>;

/// The lap of a sound patrol. One that does not end where it starts is walked there and back.
Lap lapOf(const Patrol& patrol);

} // namespace puertas::snake
