#pragma once

#include "model/level.h"

namespace puertas::files {

/// A recorded game together with the level that it was played on, as that level's author has it: not dealt.
struct SharedRun {
    Replay replay;
    Level level;
    bool isByAuthor = false; ///< Only the sender's word.
};

/// Nothing unless the replay is a game on that level, whatever was dealt for it. The replay that comes back
/// has the level's present texts, side goal and all else that does not affect play.
std::optional<SharedRun> runOn(const Level& level, Replay replay, bool isByAuthor = false);

} // namespace puertas::files
