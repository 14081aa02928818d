#include "model/halloween/solver/streethint.h"

namespace puertas::halloween {

StreetHint hintAfter(const Street& street, const Steps& taken, const Haul& best,
                     const IsCancelled& isCancelled)
{
    // Without proof, a step back might throw away a better night than the one that was found.
    if (!best.isProved)
        if (const Haul onward = bestHaul(street, after(street, StreetState(street), taken), isCancelled);
            !onward.steps.empty())
            return {0, onward.steps.front()};

    // No step brings the best back within reach once it is out, so the last good position is found by
    // halving.
    int good = int(std::ranges::mismatch(taken, best.steps).in1 - taken.begin());
    int bad = int(taken.size()) + 1;
    Step next = best.steps[good];
    for (int tried = bad - 1; bad - good > 1; tried = (good + bad) / 2) {
        const Haul haul = bestHaul(
            street, after(street, StreetState(street), {taken.begin(), taken.begin() + tried}), isCancelled);
        if (haul.candy < best.candy || haul.steps.empty()) {
            bad = tried;
        } else {
            good = tried;
            next = haul.steps.front();
        }
    }
    return {int(taken.size()) - good, next};
}

} // namespace puertas::halloween
