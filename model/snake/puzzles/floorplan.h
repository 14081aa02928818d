#pragma once

#include "model/snake/map.h"

namespace puertas::snake {

/// A few rooms, joined by doorways and corridors, with nothing in them yet.
struct FloorPlan {
    Grid<Piece> pieces;
    std::vector<Cell> doorways; ///< Floor with a wall on two opposite sides, between two rooms.
};

/// It has so many rooms, unless they would not fit.
FloorPlan drawFloorPlan(Random& random, int width, int height, int rooms);

} // namespace puertas::snake
