#pragma once

#include "model/core/difficulty.h"
#include "model/rules/core/cancel.h"
#include "model/rules/snake/board.h"
#include "model/rules/snake/move.h"

namespace puertas::snake {

/// What a mission asks beyond its plain work, which is the walk through its goals and the pushes that take
/// crates straight to their plates. So length alone asks nothing.
///
/// Puzzles are generated with these measures, so they must never change.
struct Demands {
    int plainPushes = 0;
    int trials = 0;   ///< The positions that a Planner tries before it wins, less those of the walk.
    int detour = 0;   ///< Par, less the plain work.
    int switches = 0; ///< The fewest times that Snake must leave one crate for another.

    /// The strain of switches, trials and the detour, for each doubling. `HumanPlayBench` fits them.
    static constexpr std::array weights{501, 214, 171};
    /// Likewise for other weights.
    std::array<int, weights.size()> strains(std::array<int, weights.size()> by = weights) const;
    Difficulty difficulty() const;
};

Demands demandsOf(const Board& board, const Moves& win, const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::snake
