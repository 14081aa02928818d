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

/// How many turns a lap takes, if nothing holds its guard up.
int periodOf(const Lap& lap);
/// Where its guard stands on each of those turns.
std::vector<Cell> cellsOf(const Lap& lap);

// These need a guard with a sound patrol, and keep the way that it walks.

/// Sends it round the other way.
void reversePatrol(Map& map, Cell guard);
/// Makes it start from the next cell of its lap that has room for it, and returns that cell.
Cell advanceGuard(Map& map, Cell guard);
/// Likewise, from the one before.
Cell setGuardBack(Map& map, Cell guard);

} // namespace puertas::snake
