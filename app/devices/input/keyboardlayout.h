#pragma once

#include <QChar>

#include <optional>

namespace puertas {

/// The Latin-1 character that a key types without Shift, by its native scan code. Only X11 tells.
std::optional<QChar> characterTypedBy(int nativeScanCode);

} // namespace puertas
