#pragma once

#include <QKeyEvent>
#include <QOperatingSystemVersion>

namespace puertas {

/// On macOS, Qt's Ctrl is the Command key. The system takes that with W or Q, and the real Control with an
/// arrow.
inline constexpr bool controlIsCommand =
    QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

/// The key in the same place on a US keyboard, so that WASD keeps its shape and digits need no Shift in
/// any layout. Keypad 0 is 0 with NumLock on or off.
///
/// A sign on the keypad, or on a key that a US keyboard lacks, gets a value of its own, so that it is not
/// taken for the US key with that sign. Such are the ISO key beside Shift and the ABNT slash.
Qt::Key physicalKey(const QKeyEvent& event);
/// That US key, for one of those, and otherwise the key itself.
Qt::Key mainKeyLike(Qt::Key key);

/// What is printed on the key in that place on the user's keyboard, as far as the system tells.
QString keyLabel(Qt::Key key);

/// For a key that a window had no use for. If it is in the place of a digit, or types another script, it is
/// pressed again as on a US keyboard, so that shortcuts work on a French or a Russian one. False if it is
/// not.
bool retryByPlace(const QKeyEvent& unused);

} // namespace puertas
