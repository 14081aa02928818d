#pragma once

#include "model/halloween/street.h"
#include "model/rules/core/cancel.h"
#include "model/rules/core/random.h"

namespace puertas::halloween {

inline constexpr int hardestStreet = 3;

/// A street where heading for the nearest candy falls short, and no changing room is idle. Difficulty 2
/// brings a changing room, and 3 needs Rolo. Nothing if it is cancelled.
///
/// A seed's street never changes: drafts are small enough for every haul to be proved, so that they are
/// judged by the rules alone, however the solver is tuned.
std::optional<Street> generateStreet(int difficulty, Seed seed,
                                     const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::halloween
