#pragma once

#include <QKeyEvent>

namespace puertas {

/// The key in the same place on a US keyboard, so that WASD keeps its shape and digits need no Shift in
/// any layout. Keypad 0 is 0 with NumLock on or off.
Qt::Key physicalKey(const QKeyEvent& event);

/// What is printed on the key in that place on the user's keyboard, as far as the system tells.
QString keyLabel(Qt::Key key);

} // namespace puertas
