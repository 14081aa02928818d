#pragma once

#include "app/session/gamemodule.h"

namespace puertas::snake {

const GameModule& gameModule();

} // namespace puertas::snake
