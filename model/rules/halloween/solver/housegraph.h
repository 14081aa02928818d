#pragma once

#include "model/rules/halloween/visit.h"

#include <deque>
#include <unordered_map>

namespace puertas::halloween {

/// The states that one house can come to, numbered as a search meets them, each with a bound on what it may
/// still give.
///
/// The bound puts a price on steps. Whatever the price, no haul exceeds the worth of the steps left plus
/// the most profit that each house could leave by itself, so the least of those sums is a bound.
class HouseGraph {
public:
    using Id = std::uint32_t;

    /// Of a step, in half candies.
    static constexpr std::array prices{0, 2, 4, 6, 8, 11, 14, 18};
    static constexpr int halves = 2;
    using Profits = std::array<int, prices.size()>;

    struct Outcome {
        Id next = 0;
        int candy = 0;
    };

    /// `wearable` is all that the siblings can come in. The approach is the fewest steps that it takes to get
    /// here from another house.
    HouseGraph(HouseSpec house, std::vector<Costumes> wearable, int approach);

    Id idOf(const HouseState& state);
    Outcome knockAs(Id id, KidId kid, Costumes worn);
    /// With the approach still to pay for or, if the siblings are already there, without.
    Profits profitsOf(Id id, bool isApproached) const;

private:
    struct Node {
        HouseState state;
        Profits profits = {}; ///< With each visit taking one step.
    };

    Profits mostProfitFrom(const HouseState& state);

    HouseSpec m_house;
    std::vector<Costumes> m_wearable;
    int m_approach;
    std::deque<Node> m_nodes;
    std::unordered_map<std::uint64_t, Id> m_ids;
};

} // namespace puertas::halloween
