#pragma once

#include "model/snake/puzzles/floorplan.h"

namespace puertas::snake {

/// What a puzzle can be furnished with. A circuit is a plate and a gate, and a duct has its two ends.
enum class Fitting {
    Snake,
    Exit,
    Key,
    Crate,
    Circuit,
    Camera,
    BlinkingCamera,
    Locker,
    Duct,
    Dog,
    Sentry,
    Patrol,
    C4,
    CrackedWall
};

/// A fitting, and where it goes.
struct Placement {
    Fitting fitting;
    std::vector<Cell> cells;
    Looks looks = {};
};

/// Somewhere that suits it: a gate in a doorway, a camera facing the floor, a patrol along a clear line.
Placement placeAtRandom(Fitting fitting, const FloorPlan& plan, Random& random);
/// Nothing if two want one cell, or the map would have an error.
std::optional<Map> furnish(const FloorPlan& plan, const std::vector<Placement>& placements);

} // namespace puertas::snake
