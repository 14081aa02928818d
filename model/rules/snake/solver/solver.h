#pragma once

#include "model/rules/core/cancel.h"
#include "model/rules/core/verdict.h"
#include "model/rules/snake/history.h"
#include "model/rules/snake/move.h"
#include "model/rules/snake/solver/estimate.h"

#include <set>

namespace puertas::snake {

struct Solution {
    Verdict verdict = Verdict::Unknown;
    Moves moves;                      ///< If winnable.
    bool optimal = false;             ///< The moves are proved to be the fewest.
    std::optional<Obstacle> obstacle; ///< If unwinnable for a simple reason.

    bool isWinnable() const { return verdict == Verdict::Winnable; }
    int par() const { return int(moves.size()); }
};

/// How hard the solver tries. Each counts states and not seconds, so a verdict is the same on every machine.
enum class Budget {
    Glance, ///< One short look for the shortest win, to sift many maps.
    Quick,  ///< It chooses among deals, so what it answers must never change.
    Brief,  ///< A longer look, and then a short hunt for any win.
    AnyWin, ///< Also proves by relaxation, and hunts long for a win.
    Full,   ///< Also tries long to prove that win shortest.
};

/// A cancelled search says Unknown, or gives the win that it had found.
Solution solve(const Board& board, const State& from, const IsCancelled& isCancelled = neverCancelled,
               Budget budget = Budget::Full);

/// From the start of a map that is dealt and free of errors.
Solution solve(const MapPlan& dealt, const IsCancelled& isCancelled = neverCancelled,
               Budget budget = Budget::Full);

/// Likewise, for a win in which Snake never stands on some cells. If one end of a duct is among them, the
/// other must be too.
Solution solveAvoiding(const Board& board, const Cells& avoided,
                       const IsCancelled& isCancelled = neverCancelled, Budget budget = Budget::Full);

/// The next move of a win, after taking back some turns if the present one has none.
struct Hint {
    int turnsBack = 0;
    Move move;
    bool operator==(const Hint&) const = default;
};

/// Nothing if no win was found from any turn up to this one.
std::optional<Hint> hintAt(const History& history, int turn, const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::snake
