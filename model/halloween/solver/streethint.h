#pragma once

#include "model/halloween/solver/besthaul.h"

namespace puertas::halloween {

struct StreetHint {
    int stepsBack = 0; ///< To undo first, if the best haul is out of reach.
    Step step;         ///< What to do then.
};

/// Toward a haul as good as `best`, which must not be in the bags yet.
StreetHint hintAfter(const Street& street, const Steps& taken, const Haul& best,
                     const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::halloween
