#pragma once

#include "app/devices/input/bindings.h"
#include "model/halloween/night.h"

class QWidget;

namespace puertas::halloween {

using OnControl = std::function<void(Control)>;

/// The house's state, and each kid's bag and keys, which can be clicked. With null keys, none are shown.
QWidget* createPanels(const Night& night, const Bindings* keys, const OnControl& onClick);

} // namespace puertas::halloween
