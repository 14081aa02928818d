#pragma once

#include "app/devices/input/bindings.h"
#include "app/games/snake/missionchoice.h"
#include "app/session/session.h"
#include "model/snake/mission.h"
#include "model/snake/solver/solver.h"

namespace puertas::snake {

/// The help that a player has used in a mission.
struct Help {
    int hints = 0;
    int undos = 0;
};

Ending captureEnding(const Mission& mission, const MissionChoice& choice, const Bindings& keys);
/// Until the solver has answered, a win is worth the one star that needs no par.
Ending victoryEnding(const Mission& mission, const MissionChoice& choice, const std::optional<Solution>& best,
                     Help help);

} // namespace puertas::snake
