#include "model/snake/solver/heatmap.h"

#include "model/snake/turn.h"

namespace puertas::snake {

Grid<int> guardHeat(const Board& board, int turns)
{
    Grid<int> heat(board.width(), board.height());
    Guards guards = board.start.guards;
    Situation still; // Props stay as they start, and there is no Snake or Metal Gear.
    still.crates = board.start.situation.crates;
    still.dogs = board.start.situation.dogs;
    for (int turn = 1; turn <= turns; ++turn) {
        for (const GuardState& guard : guards)
            heat.set(guard.cell, heat[guard.cell] + 1);
        guards = Guard::plan({board, still, guards}, turn);
    }
    return heat;
}

} // namespace puertas::snake
