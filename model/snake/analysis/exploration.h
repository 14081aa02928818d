#pragma once

#include "model/rules/core/cancel.h"
#include "model/rules/snake/board.h"
#include "model/rules/snake/move.h"

namespace puertas::snake {

/// What a plain breadth-first search of a mission finds. It estimates nothing and prunes nothing, so its
/// answers follow from the rules alone.
struct Exploration {
    std::optional<Moves> shortestWin; ///< The search stops at it.
    bool isComplete = false;          ///< It found a win, or went through every state.
    Grid<bool> reached;               ///< Where Snake has stood uncaptured.
    Cell missedGoal = nowhere; ///< A key, Metal Gear or the exit: what comes next where he got furthest.
};

Exploration explore(const Board& board, int mostStates, const IsCancelled& isCancelled = neverCancelled);

/// For a mission that cannot be won. Where it has too many states, it still spreads as far as it can.
Exploration exploreReach(const Board& board, const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::snake
