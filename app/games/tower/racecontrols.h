#pragma once

#include "app/devices/input/control.h"
#include "model/tower/tower.h"

#include <QColor>

namespace puertas::tower {

struct PlayerControls {
    Control left;
    Control right;
    Control enter;
    Control item;
};

inline constexpr PerPlayer<PlayerControls> playerControls{{
    {Control::MarioLeft, Control::MarioRight, Control::MarioEnter, Control::MarioItem},
    {Control::LuigiLeft, Control::LuigiRight, Control::LuigiEnter, Control::LuigiItem},
}};

} // namespace puertas::tower
