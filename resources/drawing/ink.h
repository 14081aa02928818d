#pragma once

#include <QColor>

namespace puertas {

/// The outline of all the art, and the colour of text on anything light.
inline constexpr QColor inkColor{0x1d, 0x14, 0x30};

} // namespace puertas
