#pragma once

#include "model/halloween/rounds/step.h"

namespace puertas::halloween {

/// The night of a player who always walks the siblings to the nearest candy, and leaves Rolo alone. Of ways
/// that are as short, it takes the first in the order of directions.
Steps greedySteps(const Street& street);

inline int greedyHaul(const Street& street)
{
    return after(street, StreetState(street), greedySteps(street)).haul();
}

} // namespace puertas::halloween
