#pragma once

#include "app/session/gamemodule.h"

namespace puertas::halloween {

const GameModule& gameModule();

} // namespace puertas::halloween
