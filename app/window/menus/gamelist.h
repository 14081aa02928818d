#pragma once

#include "app/session/gamemodule.h"

/// The one place that knows which games exist.
namespace puertas {

const GameModule& moduleOf(Game game);
QString posterOf(Game game);

} // namespace puertas
