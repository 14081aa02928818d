#pragma once

#include "model/rules/snake/solver/estimate.h"
#include "model/rules/snake/solver/solver.h"
#include "model/rules/snake/solver/statetable.h"

namespace puertas::snake {

/// How one best-first search goes about it. A state's cost is the turns that led to it, plus these weights
/// times what is left.
struct Strategy {
    int effort; ///< The most that it may spend, where expanding a state by one turn costs 1.
    int perTurnLeft = 1;
    int perArmor = 0;
    int perPush = 0;
    StateTable::Identity identity = StateTable::Identity::Whole;
    bool reopens = true; ///< Whether it goes on again from a state that it comes to sooner.
    /// Snake plants nothing, and has won once he holds enough C4 for Metal Gear. It cannot be destroyed
    /// sooner, and a charge changes no step of its, so a mission in which he never can is lost.
    bool onlyArms = false;
    bool goesByStrides = false; ///< The board must be still.
    int turnsToBeat = never;    ///< It passes over whatever cannot win in fewer.
    int mostBytes = 160 << 20;  ///< It leaves room for a few small searches beside it.
    int leastBytesPerState = 0; ///< What it counts against that.
    Cells avoided = {};         ///< Snake may not stand on these.

    bool findsShortest() const
    {
        return perTurnLeft == 1 && perArmor == 0 && perPush == 0 && reopens && missesNothing();
    }
    bool missesNothing() const { return identity == StateTable::Identity::Whole; }
};

/// Unwinnable means that no win beats the strategy's turns.
Solution search(const Board& board, const State& from, Estimate& estimate, const Strategy& strategy,
                const IsCancelled& isCancelled);

} // namespace puertas::snake
