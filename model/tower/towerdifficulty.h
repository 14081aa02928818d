#pragma once

#include "model/core/difficulty.h"
#include "model/rules/core/cancel.h"
#include "model/tower/tower.h"

namespace puertas::tower {

/// Of a tower without errors, for a middling player against the tower's own rival. It comes from bots' races,
/// and is not calibrated on people.
Difficulty difficultyOf(const Tower& tower, const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::tower
