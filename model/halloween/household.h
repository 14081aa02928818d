#pragma once

#include <algorithm>

namespace puertas::halloween {

/// What visits change of a house.
struct Household {
    static constexpr int startingCandy = 100;
    static constexpr int bearableChaos = 20;

    int candy = startingCandy;
    int chaos = 0;

    bool isTidy() const { return chaos < 3; }
    bool isFunOver() const { return candy == 0 || chaos > bearableChaos; }
    /// How much of a wish for candy the house can meet.
    int spare(int wanted) const { return std::min(wanted, candy); }

    bool operator==(const Household&) const = default;
};

} // namespace puertas::halloween
