#pragma once

#include "model/core/tr.h"
#include "model/rules/tower/towerplan.h"

namespace puertas::tower {

struct Profile {
    Text name;
    Text habit; ///< In its own words, before a race.
    Text afterWinning;
    Text afterLosing;
};

const Profile& profileOf(Character character);

} // namespace puertas::tower
