#pragma once

namespace puertas::snake {

/// The layers of a mission's scene, from the floor up.
struct Depth {
    enum { Wires, Ground, Danger, Planning, Pickups, Characters, Lockers, Routes, Marks };
};

} // namespace puertas::snake
