#include "model/snake/turn.h"

#include "model/snake/dog.h"
#include "model/snake/metalgear.h"
#include "model/snake/snake.h"

namespace puertas::snake {
namespace {

void captureIfSeen(const Board& board, Situation& situation, const Guards& guards, EventLog log)
{
    if (Watchers watchers = Field{board, situation, guards}.watchersOfSnake(); !watchers.empty()) {
        situation.status = Status::Captured;
        log.note(event::Seen{std::move(watchers)});
    }
}

void moveGuards(Guards& guards, Guards planned, EventLog log)
{
    for (int number = 0; number < std::ssize(guards); ++number)
        if (planned[number].cell != guards[number].cell)
            log.note(event::Stepped{{Actor::Kind::Guard, number},
                                    directionFrom(guards[number].cell, planned[number].cell)});
    guards = std::move(planned);
}

std::optional<Refusal> play(const Board& board, State& state, Move move, EventLog log)
{
    const Field before{board, state.situation, state.guards};
    if (const auto refusal = Snake::refusalOf(before, move))
        return refusal;

    const Guards planned = Guard::plan(before, ++state.turn);
    state.situation = afterSnakeMoves(board, state.situation, state.guards, move, log);
    if (state.situation.status == Status::Playing) {
        moveGuards(state.guards, Guard::follow({board, state.situation, state.guards}, planned), log);
        state.situation = afterEnemiesMove(board, state.situation, state.guards, log);
    }
    return std::nullopt;
}

} // namespace

Turn playTurn(const Board& board, State& state, Move move)
{
    Turn turn;
    turn.refusal = play(board, state, move, EventLog(turn.events));
    return turn;
}

std::optional<Refusal> playTurnQuietly(const Board& board, State& state, Move move)
{
    return play(board, state, move, {});
}

Situation afterSnakeMoves(const Board& board, Situation situation, const Guards& guards, Move move,
                          EventLog log)
{
    Snake::act(board, situation, move, log);
    if (situation.status == Status::Playing)
        captureIfSeen(board, situation, guards, log);
    return situation;
}

Situation afterEnemiesMove(const Board& board, Situation situation, const Guards& movedGuards, EventLog log)
{
    Dog::act(board, situation, movedGuards, log);
    MetalGear::act(board, situation, movedGuards, log);
    if (board.cameraPeriod > 1)
        situation.cameraTurns = (situation.cameraTurns + 1) % board.cameraPeriod;
    captureIfSeen(board, situation, movedGuards, log);
    return situation;
}

bool leadsToCapture(const Board& board, const State& state, Move move)
{
    State next = state;
    return !playTurnQuietly(board, next, move) && next.situation.status == Status::Captured;
}

} // namespace puertas::snake
