#pragma once

#include "model/rules/core/cancel.h"
#include "model/snake/analysis/compass.h"

namespace puertas::snake {

/// A simulated player with no plan. Of the moves that it can survive for a few turns, it takes the one that
/// the compass likes best, and draws lots between equals.
struct Player {
    static constexpr int lookahead = 3; ///< In turns.

    bool isRestless; ///< It tires of the cells where it has been, and so tries others.

    bool wins(const Board& board, const Compass& compass, int mostTurns, Random random,
              const IsCancelled& isCancelled = neverCancelled) const;
};

} // namespace puertas::snake
