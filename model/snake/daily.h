#pragma once

#include "model/snake/map.h"

namespace puertas::snake {

/// The map of a day's mission, not dealt yet: a few walls, and keys, C4 and guards that vary with the seed.
Map dailyMap(Seed seed);

} // namespace puertas::snake
