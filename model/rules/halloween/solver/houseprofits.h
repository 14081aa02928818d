#pragma once

#include "model/rules/halloween/solver/housegraph.h"
#include "model/rules/halloween/solver/tolls.h"

namespace puertas::halloween {

/// The most candy, less tolls, that a house could give from each of its states if it chose its own callers.
class HouseProfits {
public:
    /// With a toll for each kind of caller.
    HouseProfits(const HouseGraph& house, std::span<const Worth> tolls);

    Worth from(HouseGraph::State state) const { return m_choices[state].profit; }
    /// The kinds of the callers who bring that profit.
    std::vector<int> callersFrom(HouseGraph::State state) const;
    std::size_t bytes() const { return m_choices.size() * sizeof(Choice); }

private:
    struct Choice {
        Worth profit = 0;
        int kind = 0; ///< Of the next caller, if there is any profit.
    };

    const HouseGraph& m_house;
    std::vector<Choice> m_choices;
};

} // namespace puertas::halloween
