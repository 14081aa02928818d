#pragma once

#include "model/snake/board.h"

namespace puertas::snake {

/// In how many of the first turns a guard stands on each cell, with Metal Gear left out.
Grid<int> guardHeat(const Board& board, int turns);

} // namespace puertas::snake
