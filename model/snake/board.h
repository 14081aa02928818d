#pragma once

#include "model/snake/map.h"
#include "model/snake/patrol.h"
#include "model/snake/state.h"

namespace puertas::snake {

/// What never changes during a mission, laid out for the rules.
struct Board {
    /// The map must be dealt and free of errors.
    explicit Board(const Map& dealt);

    bool isOpenGround(Cell cell) const { return pieces.contains(cell) && snake::isOpenGround(pieces[cell]); }
    bool hasWanderers() const;

    /// What there is on a cell now, leaving out the characters and the planted charge.
    Piece pieceAt(Cell cell, const Situation& situation) const;

    Grid<Piece> pieces;
    Grid<quint8> listIndex; ///< Where a key, C4 or cracked wall stands in its list.
    std::vector<Cell> keys;
    std::vector<Cell> c4;
    std::vector<Cell> cracks;
    Cell exit;
    std::vector<Lap> laps; ///< One for each guard.
    Seed seed;
    State start;
};

} // namespace puertas::snake
