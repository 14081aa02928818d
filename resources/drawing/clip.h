#pragma once

#include "model/core/result.h"
#include "model/level.h"
#include "resources/drawing/art.h"

namespace puertas {

inline const QString clipSuffix = "gif";

/// A recorded game as an animated GIF that loops, under its level's title. It is at most 720×600 besides
/// that, and a game that would last over a minute is sped up to fit.
[[nodiscard]] std::optional<Failure> saveClip(const QString& path, const Replay& replay, const Art& art);

} // namespace puertas
