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
    Control trick;
};

inline constexpr PerPlayer<PlayerControls> playerControls{{
    {Control::MarioLeft, Control::MarioRight, Control::MarioEnter, Control::MarioItem, Control::MarioTrick},
    {Control::LuigiLeft, Control::LuigiRight, Control::LuigiEnter, Control::LuigiItem, Control::LuigiTrick},
}};

} // namespace puertas::tower
