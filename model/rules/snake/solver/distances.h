#pragma once

#include "model/rules/snake/board.h"

namespace puertas::snake {

/// More steps than any way takes.
inline constexpr int never = 1 << 24;

/// The fewest steps between a cell and each other. `forEachNext(cell, visit)` names the cells one step on.
template <typename ForEachNext>
Grid<int> spread(const Board& board, Cell source, ForEachNext forEachNext)
{
    Grid steps(board.width(), board.height(), never);
    steps.set(source, 0);
    std::vector<Cell> queue{source};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const Cell from = queue[i];
        forEachNext(from, [&](Cell next) {
            if (steps[next] == never) {
                steps.set(next, steps[from] + 1);
                queue.push_back(next);
            }
        });
    }
    return steps;
}

/// Where Snake might stand short of the exit, if nobody and no crate or gate were in his way.
Grid<bool> passableCells(const Board& board, const Situation& situation, bool throughCracks);

/// Those of some cells where no sentry would see him.
Grid<bool> awayFromSentries(const Board& board, Grid<bool> cells);

/// How many turns Snake takes from each cell to a goal, if he may only stand where it is passable.
Grid<int> stepsTo(const Board& board, const Grid<bool>& passable, Cell goal);
/// Likewise, from a cell to each. Ducts make the two differ.
Grid<int> stepsFrom(const Board& board, const Grid<bool>& passable, Cell start);

} // namespace puertas::snake
