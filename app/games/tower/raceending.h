#pragma once

#include "app/games/tower/match.h"
#include "app/session/session.h"
#include "model/rules/tower/bots/simulation.h"
#include "model/rules/tower/racelog.h"
#include "model/tower/race.h"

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
