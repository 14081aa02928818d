#pragma once

#include "model/rules/core/cancel.h"
#include "model/rules/snake/board.h"

namespace puertas::snake {

/// How far Snake gets in a mission that cannot be won.
struct Exploration {
    bool isComplete = false;   ///< It went through every state.
    Grid<bool> reached;        ///< Where Snake has stood uncaptured.
    Cell missedGoal = nowhere; ///< A key, Metal Gear or the exit: what comes next where he got furthest.
};

/// Breadth first. Where the mission has too many states, it still spreads as far as it can.
Exploration exploreReach(const Board& board, const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::snake
