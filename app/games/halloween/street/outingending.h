#pragma once

#include "app/games/halloween/street/streetchoice.h"
#include "app/session/session.h"
#include "model/halloween/rounds/outing.h"
#include "model/halloween/solver/besthaul.h"

namespace puertas::halloween {

struct OutingResult {
    const Outing& outing;
    const Haul& best;
    int hints = 0;
    const Outing* ghost = nullptr;
};

/// A night without a star counts for no record, and leads to no next street.
Ending outingEnding(const OutingResult& night, const StreetChoice& choice, const Text& undoKey);

} // namespace puertas::halloween
