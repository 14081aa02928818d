#pragma once

#include "model/rules/core/limits.h"
#include "model/rules/halloween/solver/housegraph.h"

namespace puertas::halloween {

/// All that matters to the rest of a night, besides the clock, in the numbers of a StreetGraph.
struct Position {
    std::array<HouseGraph::State, limits::houses> houses = {};
    std::uint8_t roloStop = 0;
    std::uint8_t titoStop = 0;
    std::uint8_t outfit = 0;
    bool hasRoloJustMoved = false;

    bool operator==(const Position&) const = default;
};

} // namespace puertas::halloween
