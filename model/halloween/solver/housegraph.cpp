#include "model/halloween/solver/housegraph.h"

namespace puertas::halloween {

HouseGraph::HouseGraph(HouseSpec house, std::vector<Outfits> wearable, int approach)
    : m_house(std::move(house)), m_wearable(std::move(wearable)), m_approach(approach)
{
}

HouseGraph::Id HouseGraph::idOf(const HouseState& state)
{
    // All sleeping houses are alike, and nothing that is awake has no candy.
    const Household& household = state.household;
    const quint64 key = state.isAsleep()
                            ? 0
                            : quint64(household.candy) << 48 | quint64(quint16(household.chaos)) << 32 |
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
    for (const Outfits worn : m_wearable) {
        for (const Caller kid : callerNames.values()) {
            HouseState next = state;
            const std::optional<Answer> answer = knock(m_house, next, kid, worn);
            if (!answer)
                continue;
            const Profits& later = m_nodes[idOf(next)].profits;
            for (std::size_t i = 0; i < prices.size(); ++i)
                most[i] = std::max(most[i], halves * answer->farewell.candy - prices[i] + later[i]);
        }
    }
    return most;
}

HouseGraph::Outcome HouseGraph::knockAs(Id id, Caller kid, Outfits worn)
{
    HouseState state = m_nodes[id].state;
    const std::optional<Answer> answer = knock(m_house, state, kid, worn);
    return answer ? Outcome{idOf(state), answer->farewell.candy} : Outcome{id};
}

HouseGraph::Profits HouseGraph::profitsOf(Id id, bool isApproached) const
{
    Profits profits = m_nodes[id].profits;
    for (std::size_t i = 0; i < prices.size() && !isApproached; ++i)
        profits[i] = std::max(0, profits[i] - prices[i] * (m_approach - 1));
    return profits;
}

} // namespace puertas::halloween
