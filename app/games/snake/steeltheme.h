#pragma once

#include "app/widgets/theme.h"

namespace puertas::snake {

inline constexpr Theme steelTheme{
    {0x0b, 0x1a, 0x21}, {0x14, 0x30, 0x3a}, {0x23, 0x53, 0x63}, {0x66, 0xea, 0xcd}, "tower-sky.png"};

} // namespace puertas::snake
