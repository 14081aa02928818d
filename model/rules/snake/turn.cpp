#include "model/rules/snake/turn.h"
#include <iterator>

namespace puertas::snake {
namespace {

bool needsBlast(Piece piece)
{
    return piece == Piece::CrackedWall || piece == Piece::ReinforcedExit;
}

bool hasRoomForCrate(const Field& field, Cell cell)
{
    return field.isFree(cell) && field.board.pieceAt(cell, field.situation) == Piece::Floor &&
           field.situation.charge != cell;
}

void pickUp(const Board& board, Situation& situation, EventLog log)
{
    const Cell cell = situation.snake;
    const Piece piece = board.pieceAt(cell, situation);
    if (piece == Piece::Key) {
        situation.keysLeft = situation.keysLeft.without(board.tiles[cell].index);
        log.note(event::PickedUp{piece, cell});
    } else if (piece == Piece::C4) {
        situation.c4Left = situation.c4Left.without(board.tiles[cell].index);
        ++situation.c4;
        log.note(event::PickedUp{piece, cell});
    } else if (situation.charge == cell) {
        situation.charge.reset();
        ++situation.c4;
        log.note(event::PickedUp{Piece::C4, cell});
    }
}

/// He picks things up and pushes crates by walking onto them, and blasts his way with C4.
void moveSnake(const Board& board, Situation& situation, Move move, EventLog log)
{
    if (!move.direction)
        return;
    if (move.plants) {
        situation.charge = situation.snake;
        --situation.c4;
        log.note(event::Planted{situation.snake});
    }

    const Cell target = move.targetFrom(situation.snake);
    const Piece piece = board.pieceAt(target, situation);
    if (needsBlast(piece)) {
        --situation.c4;
        log.note(event::Blasted{target});
    }
    if (piece == Piece::CrackedWall)
        situation.cracksLeft = situation.cracksLeft.without(board.tiles[target].index);

    if (const std::optional<int> crate = situation.crates.indexOf(target)) {
        situation.crates.set(*crate, move.targetFrom(target));
        log.note(event::Pushed{*crate});
    }

    situation.snake = board.landingOf(target);
    log.note(event::Stepped{{Actor::Kind::Snake}, *move.direction});
    if (situation.snake != target)
        log.note(event::Crawled{target, situation.snake});
    pickUp(board, situation, log);
    if (isExit(piece)) {
        situation.status = Status::Won;
        log.note(event::Escaped{});
    }
}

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
    if (const auto refusal = refusalOf(before, move))
        return refusal;

    const Guards planned = planGuards(before, ++state.turn);
    state.situation = afterSnakeMoves(board, state.situation, state.guards, move, log);
    if (state.situation.status == Status::Playing) {
        moveGuards(state.guards, followPlan({board, state.situation, state.guards}, planned), log);
        state.situation = afterEnemiesMove(board, state.situation, state.guards, log);
    }
    return std::nullopt;
}

} // namespace

std::optional<Refusal> refusalOf(const Field& field, Move move)
{
    const Situation& situation = field.situation;
    if (!move.direction)
        return field.isSnakeHidden() ? std::nullopt : std::optional(Refusal::CannotWait);
    if (move.plants && !situation.canPlant())
        return Refusal::CannotPlant;

    const Cell target = move.targetFrom(situation.snake);
    if (!field.board.tiles.contains(target))
        return Refusal::Edge;
    const Piece piece = field.board.pieceAt(target, situation);
    if (piece == Piece::Wall)
        return Refusal::Wall;
    if (field.hasEnemyAt(target))
        return Refusal::Enemy;
    if (field.hasClosedGateAt(target))
        return Refusal::Gate;
    if (situation.crates.contains(target) && !hasRoomForCrate(field, move.targetFrom(target)))
        return Refusal::Crate;
    if (isExit(piece) && !situation.isExitOpen())
        return Refusal::Locked;
    if (needsBlast(piece) && situation.c4 < (move.plants ? 2 : 1))
        return Refusal::NoC4;
    if (needsBlast(piece) && field.hasGuardWithin(guardEarshot, target))
        return Refusal::Noise;
    return std::nullopt;
}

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
    moveSnake(board, situation, move, log);
    if (situation.status == Status::Playing)
        captureIfSeen(board, situation, guards, log);
    return situation;
}

Situation afterEnemiesMove(const Board& board, Situation situation, const Guards& movedGuards, EventLog log)
{
    moveDogs(board, situation, movedGuards, log);
    moveMetalGear(board, situation, movedGuards, log);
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

std::vector<Cell> dangerousCells(const Board& board, const State& state, bool planting)
{
    if (state.situation.status != Status::Playing)
        return {};

    // Next to Snake, the rules themselves are asked. Farther away it is what enemies see now or will see
    // next.
    const Field field{board, state.situation, state.guards};
    const Cell snake = state.situation.snake;
    const Guards planned = planGuards(field, state.turn + 1);
    std::vector<Cell> cells = field.watchedCells();
    Situation next = state.situation;
    ++next.cameraTurns;
    std::ranges::copy(Field{board, next, planned}.watchedCells(), std::back_inserter(cells));
    std::erase_if(cells, [&](Cell cell) {
        return stepsBetween(cell, snake) <= 1 || !isOpenGround(board.pieceAt(cell, state.situation)) ||
               board.has(Board::Entity::DuctEnd, cell);
    });
    for (const Move move : allMoves)
        if (move.plants == (planting && move.direction) && leadsToCapture(board, state, move))
            cells.push_back(move.targetFrom(snake));

    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

} // namespace puertas::snake
