#pragma once

#include "model/core/problem.h"
#include "model/snake/map.h"

namespace puertas::snake {

Problems check(const Map& map);

} // namespace puertas::snake
