#pragma once

#include "model/snake/map.h"

namespace puertas::snake {

/// The first cell that breaks a patrol: a corner out of line with the one before, or a cell on the way
/// that guards cannot walk.
std::optional<Cell> firstObstacle(const Patrol& patrol, const Grid<Piece>& pieces);

/// Every cell of one full lap of a sound patrol, from its first corner up to just before it is back there.
std::vector<Cell> lapOf(const Patrol& patrol);

} // namespace puertas::snake
