#include "model/rules/halloween/solver/houseprofits.h"

namespace puertas::halloween {

HouseProfits::HouseProfits(const HouseGraph& house, std::span<const Worth> tolls)
    : m_house(house), m_choices(house.stateCount())
{
    for (int state = 0; state < std::ssize(m_choices); ++state) {
        const std::span<const HouseGraph::Outcome> outcomes = house.outcomesAt(state);
        Choice best;
        for (int kind = 0; kind < std::ssize(outcomes); ++kind) {
            const HouseGraph::Outcome outcome = outcomes[kind];
            const Worth profit = outcome.candy * worthOfACandy - tolls[kind] + from(outcome.next);
            if (outcome.isAnswered && profit > best.profit)
                best = {profit, kind};
        }
        m_choices[state] = best;
    }
}

std::vector<int> HouseProfits::callersFrom(HouseGraph::State state) const
{
    std::vector<int> kinds;
    for (; from(state) > 0; state = m_house.outcomesAt(state)[kinds.back()].next)
        kinds.push_back(m_choices[state].kind);
    return kinds;
}

} // namespace puertas::halloween
