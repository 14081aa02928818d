#pragma once

#include "app/session/gamemodule.h"

namespace puertas::tower {

const GameModule& gameModule();

} // namespace puertas::tower
