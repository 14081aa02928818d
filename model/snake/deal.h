#pragma once

#include "model/snake/map.h"

namespace puertas::snake {

/// Places what the map scatters, and gives the map the seed. It fails only for lack of room, and then
/// with every seed. Saved levels depend on its exact results, so they must never change.
Result<Map> deal(const Map& map, Seed seed);

} // namespace puertas::snake
