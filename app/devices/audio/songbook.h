#pragma once

#include "app/devices/audio/score.h"
#include "app/devices/audio/sound.h"

namespace puertas {

/// The built-in music, read from the resources the first time that it is asked for.
Score scoreOf(const Tune& tune);
Score scoreOf(Sound sound);

} // namespace puertas
