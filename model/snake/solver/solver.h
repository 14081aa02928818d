#pragma once

#include "model/core/cancel.h"
#include "model/core/verdict.h"
#include "model/snake/move.h"
#include "model/snake/solver/estimate.h"

namespace puertas::snake {

struct Solution {
    Verdict verdict = Verdict::Unknown;
    Moves moves;                      ///< If winnable.
    bool optimal = false;             ///< The moves are proved to be the fewest.
    std::optional<Obstacle> obstacle; ///< If unwinnable for a simple reason.

    bool isWinnable() const { return verdict == Verdict::Winnable; }
    int par() const { return int(moves.size()); }
};

/// How many states each of the solver's two searches may expand. Counting states instead of seconds
/// makes a verdict the same on every machine.
enum class Budget { Quick = 60'000, Full = 250'000 };

/// Looks for the shortest win with A*. If the budget runs out, a greedier search looks for any win.
/// A cancelled search says Unknown.
Solution solve(const Board& board, const State& from, const IsCancelled& isCancelled = neverCancelled,
               Budget budget = Budget::Full);

/// From the start of a map that is dealt and free of errors.
Solution solve(const Map& dealt, const IsCancelled& isCancelled = neverCancelled,
               Budget budget = Budget::Full);

} // namespace puertas::snake
