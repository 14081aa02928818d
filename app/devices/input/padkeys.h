#pragma once

#include "app/devices/input/padbutton.h"

namespace puertas {

/// Lets a pad work any menu or dialog, by sending the focused widget the key that a button stands for.
void pressMenuKey(PadButton button);

} // namespace puertas
