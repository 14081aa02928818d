#include "model/rules/halloween/solver/recall.h"

namespace puertas::halloween {

void Recall::learn(Knock knock, std::span<const int> spots)
{
    constexpr std::size_t mostKnocks = 6;
    const auto lacksIt = [&](int spot) { return std::ranges::count(at(spot), knock) == 0; };
    if (std::ranges::any_of(spots, [&](int spot) { return lacksIt(spot) && at(spot).size() == mostKnocks; }))
        return;

    for (const int spot : spots) {
        if (lacksIt(spot)) {
            m_stateCount += 1 << at(spot).size();
            m_knocks[spot].push_back(knock);
        }
    }
}

} // namespace puertas::halloween
