#pragma once

#include <cstdint>
#include <vector>

namespace puertas::halloween {

/// Candy in fixed point, so that a search is the same on every machine.
using Worth = std::int32_t;
inline constexpr Worth worthOfACandy = 1024;

/// What a house pays the walker who makes a knock, for each Knock. None is negative, and `noKnock` pays
/// nothing.
using Tolls = std::vector<Worth>;
/// More than a knock can bring a house, and little enough for a night's tolls to fit in a Worth.
inline constexpr Worth highestToll = 128 * worthOfACandy;

} // namespace puertas::halloween
