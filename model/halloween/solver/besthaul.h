#pragma once

#include "model/core/cancel.h"
#include "model/core/verdict.h"
#include "model/halloween/rounds/step.h"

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
Haul bestHaul(const Street& street, const StreetState& from, const IsCancelled& isCancelled = neverCancelled,
              Party party = Party::Everyone);

inline Haul bestHaul(const Street& street, const IsCancelled& isCancelled = neverCancelled)
{
    return bestHaul(street, StreetState(street), isCancelled);
}

} // namespace puertas::halloween
