#pragma once

#include "model/rules/core/names.h"

namespace puertas {

/// The left stick counts as the four directions too. A is the bottom face button, and Stick is the left stick
/// pressed in.
enum class PadButton {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    Back,
    Start,
    Stick,
    RightStick,
    LeftTrigger,
    RightTrigger
};
inline constexpr auto padButtonNames = namesOf<PadButton>(
    "up", "down", "left", "right", "a", "b", "x", "y", "lb", "rb", "select", "start", "l3", "r3", "lt", "rt");

} // namespace puertas
