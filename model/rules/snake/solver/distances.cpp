#include "model/rules/snake/solver/distances.h"

namespace puertas::snake {

Grid<bool> passableCells(const Board& board, const Situation& situation, bool throughCracks)
{
    Grid<bool> passable(board.width(), board.height());
    for (int y = 0; y < passable.height(); ++y) {
        for (int x = 0; x < passable.width(); ++x) {
            const Piece piece = board.pieceAt({x, y}, situation);
            passable.set({x, y}, isOpenGround(piece) || (throughCracks && piece == Piece::CrackedWall));
        }
    }
    return passable;
}

Grid<bool> awayFromSentries(const Board& board, Grid<bool> cells)
{
    for (const Lap& lap : board.laps)
        if (dutyOf(lap.size()) == Duty::Sentry)
            for (const Cell cell : cells.neighbours(lap.front()))
                if (!board.has(Board::Entity::Locker, cell) && !board.has(Board::Entity::DuctEnd, cell))
                    cells.set(cell, false);
    return cells;
}

Grid<int> stepsTo(const Board& board, const Grid<bool>& passable, Cell goal)
{
    return spread(board, goal, [&](Cell cell, auto visit) {
        for (const Cell before : passable.neighbours(board.landingOf(cell)))
            if (passable[before])
                visit(before);
    });
}

Grid<int> stepsFrom(const Board& board, const Grid<bool>& passable, Cell start)
{
    return spread(board, start, [&](Cell cell, auto visit) {
        for (const Cell target : passable.neighbours(cell))
            if (passable[target])
                visit(board.landingOf(target));
    });
}

} // namespace puertas::snake
