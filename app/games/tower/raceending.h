#pragma once

#include "app/games/tower/match.h"
#include "app/session/session.h"
#include "model/tower/bots/simulation.h"
#include "model/tower/race.h"
#include "model/tower/racelog.h"

namespace puertas::tower {

/// For a race that is over, and the match as it stood before it.
Ending endingOf(const Race& race, const Match& match, const RaceLog& log);
Ending trialEnding(const Race& race, const Match& trial, const RaceLog& log, const Medals& medals);

/// From 1, bronze, to 3.
QString medalSprite(int medal);

} // namespace puertas::tower
