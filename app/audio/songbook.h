#pragma once

#include "app/audio/score.h"
#include "app/audio/sound.h"

namespace puertas {

/// The built-in music, read from the resources the first time that it is asked for.
Score scoreOf(const Tune& tune);
Score scoreOf(Sound sound);

} // namespace puertas
