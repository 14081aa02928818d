#pragma once

#include "app/game/ending.h"
#include "app/input/bindings.h"
#include "app/snake/assignment.h"
#include "model/snake/mission.h"
#include "model/snake/solver/solver.h"

namespace puertas::snake {

/// The help that a player has used in a mission.
struct Help {
    int hints = 0;
    int undos = 0;
};

Ending captureEnding(const Mission& mission, const Assignment& assignment, const Bindings& keys);
/// Until the solver has answered, a win is worth the one star that needs no par.
Ending victoryEnding(const Mission& mission, const Assignment& assignment,
                     const std::optional<Solution>& best, Help help);

} // namespace puertas::snake
