#pragma once

#include "model/snake/board.h"
#include "model/snake/event.h"

namespace puertas::snake {

/// A board at one instant of a turn, and what every rule asks of it: who stands where, which cells are free,
/// and who sees what. It only refers to its parts, so it follows them as they change.
struct Field {
    const Board& board;
    const Situation& situation;
    const Guards& guards;
    /// For a crowd, a quicker way to the same answer as searching `guards`.
    const Grid<bool>* guardCells = nullptr;

    bool hasGuardWithin(int steps, Cell cell) const
    {
        return std::ranges::any_of(
            guards, [=](const GuardState& guard) { return stepsBetween(guard.cell, cell) <= steps; });
    }
    /// The cell must be on the board.
    bool hasEnemyAt(Cell cell) const
    {
        return cell == situation.metalGear || (guardCells ? (*guardCells)[cell] : hasGuardWithin(0, cell));
    }
    /// Whether an enemy may step there.
    bool isFree(Cell cell) const
    {
        return board.isOpenGround(cell) && cell != situation.snake && !hasEnemyAt(cell);
    }

    /// Whoever sees Snake. He is captured if anyone does.
    Watchers watchersOfSnake() const;
    /// Every cell of the board where Snake would be seen, some of them more than once.
    std::vector<Cell> watchedCells() const;
};

/// Whether an enemy on one cell sees another.
inline bool enemySees(Cell enemy, Cell cell)
{
    return stepsBetween(enemy, cell) == 1;
}

} // namespace puertas::snake
