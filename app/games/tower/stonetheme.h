#pragma once

#include "app/widgets/theme.h"

namespace puertas::tower {

inline constexpr Theme stoneTheme{
    {0x16, 0x15, 0x2c}, {0x2b, 0x25, 0x40}, {0x4d, 0x40, 0x62}, {0xff, 0xd2, 0x4f}, "tower-sky.png"};

} // namespace puertas::tower
