#include "model/rules/snake/solver/assignment.h"

namespace puertas::snake {

int Assignment::leastCost() const
{
    using ByCandidate = std::array<int, mostCandidates + 1>;
    constexpr int vacant = -1;
    const int newcomer = candidates; // He holds the post being filled, until the chain reaches it.
    ByCandidate postOf{};
    postOf.fill(vacant);
    // With these taken off, no cost is below 0, and those of the posts as they are held are 0.
    std::array<int, mostPosts> postRebate{};
    ByCandidate candidateRebate{};
    int total = 0;
    for (int filling = 0; filling < posts; ++filling) {
        postOf[newcomer] = filling;
        ByCandidate chainCost{};
        chainCost.fill(never);
        ByCandidate relieves{};
        std::uint64_t inChains = 0;
        int last = newcomer;
        while (postOf[last] != vacant) {
            inChains |= std::uint64_t(1) << last;
            const int post = postOf[last];
            int cheapest = newcomer;
            for (int candidate = 0; candidate < candidates; ++candidate) {
                if (inChains >> candidate & 1)
                    continue;
                const int cost = costs[post][candidate] - postRebate[post] - candidateRebate[candidate];
                if (cost < chainCost[candidate]) {
                    chainCost[candidate] = cost;
                    relieves[candidate] = last;
                }
                if (cheapest == newcomer || chainCost[candidate] < chainCost[cheapest])
                    cheapest = candidate;
            }
            const int rise = chainCost[cheapest];
            total += rise;
            if (cheapest == newcomer || total >= never)
                return never;
            for (int candidate = 0; candidate <= newcomer; ++candidate) {
                if (inChains >> candidate & 1) {
                    postRebate[postOf[candidate]] += rise;
                    candidateRebate[candidate] -= rise;
                } else {
                    chainCost[candidate] -= rise;
                }
            }
            last = cheapest;
        }
        for (; last != newcomer; last = relieves[last])
            postOf[last] = postOf[relieves[last]];
    }
    return total;
}

} // namespace puertas::snake
