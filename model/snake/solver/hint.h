#pragma once

#include "model/snake/history.h"
#include "model/snake/solver/solver.h"

namespace puertas::snake {

/// The next move of a win, after taking back some turns if the present one has none.
struct Hint {
    int turnsBack = 0;
    Move move;
    bool operator==(const Hint&) const = default;
};

/// Nothing if no win was found from any turn up to this one.
std::optional<Hint> hintAt(const History& history, int turn, const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::snake
