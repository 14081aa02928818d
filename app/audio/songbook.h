#pragma once

#include "app/audio/score.h"
#include "app/audio/sound.h"

namespace puertas {

/// The built-in music, read from the resources the first time that it is asked for.
Score scoreOf(Tune tune);
Score scoreOf(Sound sound);

/// How many times its written tempo a tune is played at. Only the tower's depends on the difficulty, 1 to 3.
double speedOf(Tune tune, int difficulty);

} // namespace puertas
