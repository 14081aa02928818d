#pragma once

#include "model/core/random.h"
#include "model/tower/racesetup.h"

/// People share seeds, so what a seed gives here must never change.
namespace puertas::tower {

/// A valid tower of six floors, with its items dealt.
Tower generateTower(int difficulty, Seed seed);

/// Turns each random item of a tower into a real one, and draws the starting items.
Setup dealRace(Tower tower, Seed seed, bool withStartingItems);

} // namespace puertas::tower
