#pragma once

#include "app/session/challenge.h"
#include "app/storage/savedgames.h"

/// A challenge, as the `plan` of a saved game holds it.
namespace puertas {

SavedGame toSavedGame(const Attempt& attempt);

// These two may read a pack.

/// Where the plan names nothing that is still to be had, the challenge is the level that was played.
Attempt attemptIn(const SavedGame& saved);
/// If the game's pack has been replaced by an edition without its level, the level that takes its place.
std::optional<CampaignLevel> replacementFor(const Challenge& challenge);

} // namespace puertas
