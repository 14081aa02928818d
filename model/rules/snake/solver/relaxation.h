#pragma once

#include "model/rules/snake/board.h"

namespace puertas::snake {

/// An easier mission with finitely many states. Any win of the real one wins this too, less its waits and its
/// planting, so if this cannot be won, neither can the real one.
///
/// It has no Metal Gear, dogs, crates, gates or cameras, and only the guards whose every step is certain:
/// sentries and, on a board without props, patrols that no wanderer and no Metal Gear can ever walk up to.
struct Relaxation {
    Relaxation(Board real, const State& now);

    Board board;
    State state;
};

} // namespace puertas::snake
