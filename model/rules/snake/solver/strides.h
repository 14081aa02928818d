#pragma once

#include "model/rules/snake/turn.h"

namespace puertas::snake {

/// Whether there are crates, and the board is still: nothing will move or turn by itself.
bool paysToStride(const Board& board, const Situation& situation);

/// Takes Snake from deed to deed on a still board, so that a search keeps no state for the steps between.
///
/// A cell is plain if stepping on it can have no effect but to put him there. A stride is a shortest walk
/// over plain cells, and then one step that is not: a push, or a step on a pickup, a gate, a duct or a cell
/// that may be watched. What comes of that step is left to the rules.
class Strides {
public:
    struct Stride {
        Cell from; ///< Where the walk ends.
        Direction direction;
        int turns; ///< With the last step.
    };

    /// He never walks over an avoided cell in the middle of a stride.
    Strides(const Board& board, const Cells& avoided);

    /// The shortest first. They last until the next call.
    const std::vector<Stride>& from(const Situation& situation);
    /// How many cells that call walked over.
    int cellsWalked() const { return int(m_walked.size()); }
    /// The moves of a stride, given its last step and where that left him.
    Moves movesOf(const Situation& before, Direction last, Cell landing);

private:
    enum class Ground : std::uint8_t { Plain, Eventful, Barred };

    struct Walked {
        Cell cell;
        int steps;
        int previous; ///< In the list of those walked.
    };

    /// Places number the cells row by row, within a rim of barred ones, so that no step needs a check.
    int placeOf(Cell cell) const { return (cell.y + 1) * m_rowLength + cell.x + 1; }

    const Board& m_board;
    int m_rowLength;
    std::vector<Ground> m_ground;     ///< By place, leaving out the crates.
    std::vector<Ground> m_groundLeft; ///< During a walk, with them and without what it has covered.
    std::vector<Walked> m_walked;
    std::vector<Stride> m_strides;
};

} // namespace puertas::snake
