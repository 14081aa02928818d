#pragma once

#include "model/tower/tower.h"

namespace puertas::tower {

Problems check(const Tower& tower);

} // namespace puertas::tower
