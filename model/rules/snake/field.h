#pragma once

#include "model/rules/snake/board.h"
#include "model/rules/snake/event.h"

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
        return cell == situation.metalGear || situation.dogs.contains(cell) ||
               (guardCells ? (*guardCells)[cell] : hasGuardWithin(0, cell));
    }

    /// Whether a character or a crate is on a cell of the board.
    bool isTaken(Cell cell) const
    {
        return cell == situation.snake || hasEnemyAt(cell) || situation.crates.contains(cell);
    }

    /// Whether every one of its plates is borne down.
    bool isPowered(const Circuit& circuit) const;

    bool hasClosedGateAt(Cell cell) const
    {
        return board.has(Board::Entity::Gate, cell) && !isTaken(cell) &&
               !isPowered(board.props.circuits[board.tiles[cell].index]);
    }

    /// Whether an enemy or a crate may go there.
    bool isFree(Cell cell) const
    {
        return board.isOpenGround(cell) && !isTaken(cell) && !hasClosedGateAt(cell);
    }

    bool hasSomethingToBlast() const { return !situation.cracksLeft.isEmpty() || board.exit.isReinforced; }
    bool mayBlast() const { return situation.c4 > 0 && hasSomethingToBlast(); }
    bool isSnakeHidden() const { return board.has(Board::Entity::Locker, situation.snake); }

    /// What a camera sees if it looks some way, from the nearest cell on.
    std::vector<Cell> lineOfSight(Cell camera, Look look) const;

    /// Whoever sees Snake. He is captured if anyone does.
    Watchers watchersOfSnake() const;
    /// Every cell of the board where Snake would be seen, some of them more than once.
    std::vector<Cell> watchedCells() const;

private:
    bool blocksSight(Cell cell) const;
    bool cameraSeesSnake(const Camera& camera) const;
};

/// The board's, with the crates and the dogs where they now are.
Props propsIn(const Field& field);

/// Whether an enemy on one cell sees another.
inline bool enemySees(Cell enemy, Cell cell)
{
    return stepsBetween(enemy, cell) == 1;
}

/// Whatever way it looks, and whatever may come to be out of its way.
std::vector<Cell> cellsEverSeenBy(const Board& board, const Camera& camera);

} // namespace puertas::snake
