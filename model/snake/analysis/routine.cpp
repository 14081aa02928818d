#include "model/snake/analysis/routine.h"

#include "model/rules/snake/field.h"
#include "model/rules/snake/turn.h"

namespace puertas::snake {

State routineStart(const Board& board)
{
    State state = board.start;
    state.situation.snake = nowhere;
    return state;
}

State routineAfter(const Board& board, State state)
{
    state.guards = planGuards({board, state.situation, state.guards}, ++state.turn);
    state.situation.cameraTurns = state.turn % board.cameraPeriod;
    return state;
}

Grid<int> sightHeat(const Board& board, int turns)
{
    Grid<int> heat(board.width(), board.height());
    Grid lastSeen(board.width(), board.height(), -1);
    for (State state = routineStart(board); state.turn < turns; state = routineAfter(board, state)) {
        for (const Cell cell : Field{board, state.situation, state.guards}.watchedCells()) {
            if (lastSeen[cell] < state.turn && board.tiles[cell].terrain == Terrain::Floor)
                heat.set(cell, heat[cell] + 1);
            lastSeen.set(cell, state.turn);
        }
    }
    return heat;
}

} // namespace puertas::snake
