#pragma once

#include "model/rules/core/cancel.h"
#include "model/rules/core/verdict.h"
#include "model/rules/halloween/step.h"

namespace puertas::halloween {

struct Haul {
    int candy = 0;         ///< With what was in the bags already.
    Steps steps;           ///< They end with the last candy.
    bool isProved = false; ///< That nothing gets more.

    /// Whether a night has nothing left to walk for, with so much in the bags.
    bool isSpentBy(int haul) const { return isProved && haul > 0 && haul == candy; }

    Verdict verdict() const
    {
        return candy > 0 ? Verdict::Winnable : isProved ? Verdict::Unwinnable : Verdict::Unknown;
    }
};

enum class Party { Everyone, WithoutRolo };

/// The most candy that a night can end with. Past its budget, or cancelled, it gives the best that it found.
Haul bestHaul(const StreetPlan& street, const StreetState& from,
              const IsCancelled& isCancelled = neverCancelled, Party party = Party::Everyone);

inline Haul bestHaul(const StreetPlan& street, const IsCancelled& isCancelled = neverCancelled)
{
    return bestHaul(street, StreetState(street), isCancelled);
}

struct StreetHint {
    int stepsBack = 0; ///< To undo first, if the best haul is out of reach.
    Step step;         ///< What to do then.
};

/// Toward a haul as good as `best`, which must not be in the bags yet.
StreetHint hintAfter(const StreetPlan& street, const Steps& taken, const Haul& best,
                     const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::halloween
