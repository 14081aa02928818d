#pragma once

#include "model/tower/tower.h"

/// People share seeds, so what a seed gives here must never change.
namespace puertas::tower {

/// A valid tower of six floors, with its items dealt.
Tower generateTower(int difficulty, Seed seed);

/// A taller one, with every piece. What a seed gives must never change either.
Tower generateTowerWithTricks(int difficulty, Seed seed);

} // namespace puertas::tower
