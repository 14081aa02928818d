#include "model/rules/halloween/solver/housegraph.h"

namespace puertas::halloween {

HouseGraph::HouseGraph(HouseSpec house, std::vector<Costumes> wearable, int approach)
    : m_house(std::move(house)), m_wearable(std::move(wearable)), m_approach(approach)
{
}

HouseGraph::Id HouseGraph::idOf(const HouseState& state)
{
    // All sleeping houses are alike, and nothing that is awake has no candy.
    const Household& household = state.household;
    const std::uint64_t key = state.isAsleep() ? 0
                                               : std::uint64_t(household.candy) << 48 |
                                                     std::uint64_t(std::uint16_t(household.chaos)) << 32 |
                                                     state.turn << 16 | state.seen;
    if (const auto known = m_ids.find(key); known != m_ids.end())
        return known->second;

    const Profits profits = mostProfitFrom(state);
    m_nodes.push_back({state, profits});
    return m_ids[key] = Id(m_nodes.size() - 1);
}

/// Each answered knock adds to what the house has seen, so this goes at most nine deep.
HouseGraph::Profits HouseGraph::mostProfitFrom(const HouseState& state)
{
    Profits most{};
    for (const Costumes worn : m_wearable) {
        for (const KidId kid : kidNames.values()) {
            HouseState next = state;
            const std::optional<Visit> visit = knock(m_house, next, kid, worn);
            if (!visit)
                continue;
            const Profits& later = m_nodes[idOf(next)].profits;
            for (std::size_t i = 0; i < prices.size(); ++i)
                most[i] = std::max(most[i], halves * visit->candy - prices[i] + later[i]);
        }
    }
    return most;
}

HouseGraph::Outcome HouseGraph::knockAs(Id id, KidId kid, Costumes worn)
{
    HouseState state = m_nodes[id].state;
    const std::optional<Visit> visit = knock(m_house, state, kid, worn);
    return visit ? Outcome{idOf(state), visit->candy} : Outcome{id};
}

HouseGraph::Profits HouseGraph::profitsOf(Id id, bool isApproached) const
{
    Profits profits = m_nodes[id].profits;
    for (std::size_t i = 0; i < prices.size() && !isApproached; ++i)
        profits[i] = std::max(0, profits[i] - prices[i] * (m_approach - 1));
    return profits;
}

} // namespace puertas::halloween
