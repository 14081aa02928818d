#pragma once

#include "model/files/jsonnode.h"
#include "model/files/jsontext.h"
#include "model/level.h"

namespace puertas::files {

inline const QString replayFormat = "puertas-replay";
/// Those of any game.
inline const QStringList replayKeys{"format", "version", "game",  "level", "items",
                                    "clues",  "solo",    "ticks", "inputs"};

/// What it returns can be played: its level is dealt and free of errors.
Replay readReplay(const JsonNode& node);
ObjectText writeReplay(const Replay& replay);

/// Names the limit for which reading the replay back would refuse it.
std::optional<Failure> exceededLimit(const Replay& replay);

} // namespace puertas::files
