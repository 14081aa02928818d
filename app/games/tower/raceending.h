#pragma once

#include "app/games/tower/match.h"
#include "app/session/session.h"
#include "model/tower/bots/simulation.h"
#include "model/tower/race.h"
#include "model/tower/racelog.h"

namespace puertas::tower {

struct FinishedRace {
    const Challenge& challenge; ///< With the series as it stood before the race.
    const Race& race;
    const RaceLog& log;
    const Recording* ghost = nullptr;
};

Ending endingOf(const FinishedRace& finished);
Ending trialEnding(const FinishedRace& finished, const Medals& medals);
/// From 1, bronze, to 3.
QString medalSprite(int medal);

} // namespace puertas::tower
