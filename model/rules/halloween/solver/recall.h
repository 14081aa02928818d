#pragma once

#include "model/rules/halloween/solver/spots.h"

namespace puertas::halloween {

/// The knocks of which a walker remembers, at each spot, whether he has made them. To remember them all would
/// take too many states, so he starts with none, and learns those that he is caught repeating.
class Recall {
public:
    explicit Recall(const Spots& spots) : m_knocks(spots.count()), m_stateCount(spots.count()) {}

    const std::vector<Knock>& at(int spot) const { return m_knocks[spot]; }
    /// A spot has a state for each set of its knocks.
    int stateCount() const { return m_stateCount; }

    /// Unless one of the spots has too much to remember already.
    void learn(Knock knock, std::span<const int> spots);

private:
    std::vector<std::vector<Knock>> m_knocks;
    int m_stateCount;
};

} // namespace puertas::halloween
