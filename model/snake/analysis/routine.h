#pragma once

#include "model/rules/snake/board.h"

namespace puertas::snake {

/// A turn of the base's routine, with Snake away: guards walk and cameras turn, and gates follow the guards.
State routineAfter(const Board& board, State state);
/// Its start.
State routineStart(const Board& board);

/// On how many of the routine's first turns Snake would be seen on each cell.
Grid<int> sightHeat(const Board& board, int turns);

} // namespace puertas::snake
