#pragma once

#include "app/devices/input/bindings.h"
#include "model/halloween/night.h"

class QWidget;

namespace puertas::halloween {

/// The house's state, and each kid's bag and keys. With null keys, none are shown.
QWidget* createPanels(const Night& night, const Bindings* keys);

} // namespace puertas::halloween
