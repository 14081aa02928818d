#pragma once

#include "app/games/tower/match.h"
#include "app/session/session.h"
#include "model/tower/race.h"

namespace puertas::tower {

/// For a race that is over, and the match as it stood before it.
Ending endingOf(const Race& race, const Match& match);

} // namespace puertas::tower
