#include "model/rules/halloween/solver/housegraph.h"

#include <map>
#include <unordered_map>

namespace puertas::halloween {

namespace {

/// Numbers the states of a house by their futures. A future is the outcome for each caller.
class HouseFutures {
public:
    using Future = std::vector<HouseGraph::Outcome>;

    HouseFutures(const HouseSpec& house, std::span<const Caller> callers) : m_house(house), m_callers(callers)
    {
    }

    const std::vector<const Future*>& all() const { return m_futures; }

    /// Each answered knock adds to what the house has seen, so this goes at most nine deep.
    HouseGraph::State numberOf(const HouseState& state)
    {
        if (const auto known = m_byKey.find(keyOf(state)); known != m_byKey.end())
            return known->second;

        Future future(m_callers.size());
        for (std::size_t i = 0; i < m_callers.size(); ++i) {
            HouseState next = state;
            if (const std::optional<Visit> visit = knock(m_house, next, m_callers[i].kid, m_callers[i].worn))
                future[i] = {numberOf(next), std::uint8_t(visit->candy), true};
        }
        const auto [entry, isNew] = m_byFuture.try_emplace(std::move(future), m_futures.size());
        if (isNew)
            m_futures.push_back(&entry->first);
        return m_byKey[keyOf(state)] = entry->second;
    }

    bool treatsAlike(int caller, int other) const
    {
        return std::ranges::all_of(
            m_futures, [&](const Future* future) { return (*future)[caller] == (*future)[other]; });
    }

private:
    static std::uint64_t keyOf(const HouseState& state)
    {
        return std::uint64_t(state.household.candy) << 48 |
               std::uint64_t(std::uint16_t(state.household.chaos)) << 32 | state.turn << 16 | state.seen;
    }

    const HouseSpec& m_house;
    std::span<const Caller> m_callers;
    std::unordered_map<std::uint64_t, HouseGraph::State> m_byKey;
    std::map<Future, HouseGraph::State> m_byFuture;
    std::vector<const Future*> m_futures;
};

} // namespace

HouseGraph::HouseGraph(const HouseSpec& house, const HouseState& start, std::span<const Caller> callers)
{
    HouseFutures futures(house, callers);
    m_start = futures.numberOf(start);

    std::vector<int> firstOfEachKind;
    for (int caller = 0; caller < std::ssize(callers); ++caller) {
        const auto alike = std::ranges::find_if(
            firstOfEachKind, [&](int other) { return futures.treatsAlike(caller, other); });
        m_kinds.push_back(int(alike - firstOfEachKind.begin()));
        if (alike == firstOfEachKind.end())
            firstOfEachKind.push_back(caller);
    }
    m_kindCount = firstOfEachKind.size();

    for (const HouseFutures::Future* future : futures.all())
        for (const int caller : firstOfEachKind)
            m_outcomes.push_back((*future)[caller]);
}

} // namespace puertas::halloween
