#pragma once

#include "model/snake/board.h"
#include "model/snake/move.h"

/// The rules of a turn. The game, its danger marks and the solver all go through these functions.
namespace puertas::snake {

/// No blast can be made with a guard this many steps away or fewer.
inline constexpr int earshot = 3;

std::optional<Refusal> refusalOf(const Board& board, const Situation& situation, const Guards& guards,
                                 Move move);

/// Where the guards stand after their part of a turn. Snake is not a parameter: if he stood where a
/// guard could step, he would have been captured before it moved.
Guards guardsAfter(const Board& board, Guards guards, int turn, std::optional<Cell> metalGear);

/// The first half of a turn, for a move that is not refused: Snake steps, and may win or be captured.
Situation afterSnakeMoves(const Board& board, Situation situation, const Guards& guards, Move move);

/// The second half, once the guards have moved: Metal Gear steps, and Snake may be captured.
Situation afterEnemiesMove(const Board& board, Situation situation, const Guards& movedGuards);

/// Whether a guard, where it stands before a turn, can make any difference to refusalOf(), afterSnakeMoves()
/// or afterEnemiesMove(). A caller that tries many moves may leave the others out.
inline bool bearsOnTurn(Cell guard, const Situation& situation)
{
    return stepsBetween(guard, situation.snake) <= earshot + 1 ||
           (situation.metalGear && stepsBetween(guard, *situation.metalGear) <= 2);
}

/// Plays a whole turn, or says why not and leaves the state alone. The mission must not have ended.
std::optional<Refusal> playTurn(const Board& board, State& state, Move move);

/// The cells of the enemies who are one step from Snake.
std::vector<Cell> captors(const State& state);

/// Whether Snake's coming move would end in his capture.
bool leadsToCapture(const Board& board, const State& state, Move move);

} // namespace puertas::snake
