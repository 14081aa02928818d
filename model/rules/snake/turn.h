#pragma once

#include "model/rules/snake/enemies.h"
#include "model/rules/snake/move.h"

/// The order of a turn. What the enemies do in it is in enemies.h, and who sees whom is in Field.
/// The game, its danger marks and the solver all go through these functions.
namespace puertas::snake {

/// A refused move, or what came of it, in order.
struct Turn {
    std::optional<Refusal> refusal;
    Events events;
};

std::optional<Refusal> refusalOf(const Field& field, Move move);

/// Plays a whole turn, or says why not and leaves the state alone. The mission must not have ended.
Turn playTurn(const Board& board, State& state, Move move);
/// Likewise, for a caller with no use for events.
std::optional<Refusal> playTurnQuietly(const Board& board, State& state, Move move);

/// The first half of a turn, for a move that is not refused: Snake steps, and may win or be captured.
Situation afterSnakeMoves(const Board& board, Situation situation, const Guards& guards, Move move,
                          EventLog log = {});
/// The second half, once the guards have moved: the dogs and Metal Gear step, the cameras turn, and Snake may
/// be captured.
Situation afterEnemiesMove(const Board& board, Situation situation, const Guards& movedGuards,
                           EventLog log = {});

/// Whether a guard, where it stands before a turn, can make any difference to a refusal or to either half.
/// On a board without props, a caller that tries many moves may leave the others out.
inline bool bearsOnTurn(Cell guard, const Situation& situation)
{
    return stepsBetween(guard, situation.snake) <= guardEarshot + 1 ||
           (situation.metalGear && stepsBetween(guard, *situation.metalGear) <= 2);
}

/// Whether Snake's coming move would end in his capture.
bool leadsToCapture(const Board& board, const State& state, Move move);
/// The cells where it would. A duct is marked at the end that he would step on.
std::vector<Cell> dangerousCells(const Board& board, const State& state, bool planting);

} // namespace puertas::snake
