#pragma once

namespace puertas {

/// The left stick counts as the four directions too. A is the bottom face button, and Stick is the left stick
/// pressed in.
enum class PadButton { Up, Down, Left, Right, A, B, X, Y, LeftShoulder, RightShoulder, Back, Start, Stick };

} // namespace puertas
