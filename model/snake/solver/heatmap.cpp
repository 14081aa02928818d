#include "model/snake/solver/heatmap.h"

#include "model/snake/turn.h"

namespace puertas::snake {

Grid<int> guardHeat(const Board& board, int turns)
{
    Grid<int> heat(board.width(), board.height());
    Guards guards = board.start.guards;
    for (int turn = 1; turn <= turns; ++turn) {
        for (const GuardState& guard : guards)
            heat.set(guard.cell, heat[guard.cell] + 1);
        guards = Guard::plan({board, Situation(), guards}, turn);
    }
    return heat;
}

} // namespace puertas::snake
