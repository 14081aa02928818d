#pragma once

#include "model/snake/map.h"

namespace puertas::snake {

/// What a puzzle can be furnished with.
enum class Fitting { Key, Crate, Circuit, Camera, BlinkingCamera, Locker, Duct, Dog, Patrol, Snake, Exit };

/// A puzzle in the making: two rooms with a way between them, and some fittings. It changes a little at a
/// time, by chance, and may well have errors.
class Draft {
public:
    /// Snake and the exit come besides, at opposite ends.
    Draft(Random& random, int width, int height, const std::vector<Fitting>& fittings);

    /// Moves a fitting, or builds or opens a wall.
    void vary(Random& random);
    void buildWall(Cell cell) { m_ground.set(cell, Piece::Wall); }

    /// Floor that nobody can get to is walled up. Nothing if two fittings want one cell, or there is an
    /// error.
    std::optional<Map> map() const;

private:
    struct Placement {
        Fitting fitting;
        std::vector<Cell> cells; ///< A circuit's plate and gate, and the two ends of a duct or a patrol.
        Looks looks = {};
    };

    bool isFloor(Cell cell) const { return m_ground.contains(cell) && m_ground[cell] == Piece::Floor; }
    Cell endOfFloor(Cell cell, Direction way, int mostSteps) const;
    Placement placeAtRandom(Fitting fitting, Random& random) const;
    static void put(Map& map, const Placement& placement);

    Grid<Piece> m_ground;
    Cell m_doorway;
    std::vector<Placement> m_placements;
};

} // namespace puertas::snake
