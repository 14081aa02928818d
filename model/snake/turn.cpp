#include "model/snake/turn.h"

#include <QVarLengthArray>

namespace puertas::snake {
namespace {

constexpr int sight = 1;

bool anyGuardWithin(int steps, Cell cell, const Guards& guards)
{
    return std::ranges::any_of(
        guards, [=](const GuardState& guard) { return stepsBetween(guard.cell, cell) <= steps; });
}

bool anyEnemyWithin(int steps, Cell cell, const Situation& situation, const Guards& guards)
{
    return (situation.metalGear && stepsBetween(*situation.metalGear, cell) <= steps) ||
           anyGuardWithin(steps, cell, guards);
}

bool needsBlast(Piece piece)
{
    return piece == Piece::CrackedWall || piece == Piece::ReinforcedExit;
}

void captureIfSeen(Situation& situation, const Guards& guards)
{
    if (anyEnemyWithin(sight, situation.snake, situation, guards))
        situation.status = Status::Captured;
}

Cell metalGearStep(const Board& board, Cell from, Cell snake, const Guards& guards)
{
    Cell best = from;
    int fewestSteps = std::numeric_limits<int>::max();
    for (const Direction direction : allDirections) {
        const Cell cell = from.toward(direction);
        const int steps = stepsBetween(cell, snake);
        if (steps < fewestSteps && board.isOpenGround(cell) && !anyGuardWithin(0, cell, guards)) {
            best = cell;
            fewestSteps = steps;
        }
    }
    return best;
}

} // namespace

std::optional<Refusal> refusalOf(const Board& board, const Situation& situation, const Guards& guards,
                                 Move move)
{
    if (move.plants && (situation.c4 == 0 || situation.charge || !situation.metalGear))
        return Refusal::CannotPlant;

    const Cell target = situation.snake.toward(move.direction);
    if (!board.pieces.contains(target))
        return Refusal::Edge;
    const Piece piece = board.pieceAt(target, situation);
    if (piece == Piece::Wall)
        return Refusal::Wall;
    if (anyEnemyWithin(0, target, situation, guards))
        return Refusal::Enemy;
    if (isExit(piece) && !situation.isExitOpen())
        return Refusal::Locked;
    if (needsBlast(piece) && situation.c4 < (move.plants ? 2 : 1))
        return Refusal::NoC4;
    if (needsBlast(piece) && anyGuardWithin(earshot, target, guards))
        return Refusal::Noise;
    return std::nullopt;
}

Guards guardsAfter(const Board& board, Guards guards, int turn, std::optional<Cell> metalGear)
{
    Grid<bool> taken(board.pieces.width(), board.pieces.height());
    for (const GuardState& guard : guards)
        taken.set(guard.cell, true);
    const auto isFree = [&](Cell cell) {
        return board.isOpenGround(cell) && !taken[cell] && cell != metalGear;
    };

    for (std::size_t number = 0; number < guards.size(); ++number) {
        GuardState& guard = guards[number];
        const Lap& lap = board.laps[number];
        const Cell from = guard.cell;
        if (lap.empty()) {
            QVarLengthArray<Cell, allDirections.size()> choices;
            for (const Direction direction : allDirections)
                if (isFree(from.toward(direction)))
                    choices.append(from.toward(direction));
            if (!choices.isEmpty())
                guard.cell = Random(mix(board.seed) + quint64(turn) * 65536 + number).pick(choices);
        } else if (const int corner = (guard.lastCorner + 1) % int(lap.size()); lap[corner] != from) {
            if (const Cell next = from.toward(directionFrom(from, lap[corner])); isFree(next))
                guard = {next, next == lap[corner] ? corner : guard.lastCorner};
        }
        taken.set(from, false);
        taken.set(guard.cell, true);
    }
    return guards;
}

Situation afterSnakeMoves(const Board& board, Situation situation, const Guards& guards, Move move)
{
    const Cell target = situation.snake.toward(move.direction);
    const Piece piece = board.pieceAt(target, situation);
    const int index = board.listIndex[target];

    if (move.plants) {
        situation.charge = situation.snake;
        --situation.c4;
    }
    if (needsBlast(piece))
        --situation.c4;
    situation.snake = target;

    if (piece == Piece::CrackedWall) {
        situation.cracksLeft = situation.cracksLeft.without(index);
    } else if (piece == Piece::Key) {
        situation.keysLeft = situation.keysLeft.without(index);
    } else if (piece == Piece::C4) {
        situation.c4Left = situation.c4Left.without(index);
        ++situation.c4;
    } else if (isExit(piece)) {
        situation.status = Status::Won;
        return situation;
    }
    if (situation.charge == target) {
        situation.charge.reset();
        ++situation.c4;
    }
    captureIfSeen(situation, guards);
    return situation;
}

Situation afterEnemiesMove(const Board& board, Situation situation, const Guards& movedGuards)
{
    if (situation.metalGear) {
        situation.metalGear = metalGearStep(board, *situation.metalGear, situation.snake, movedGuards);
        if (situation.metalGear == situation.charge) {
            situation.charge.reset();
            if (--situation.armor == 0)
                situation.metalGear.reset();
        }
    }
    captureIfSeen(situation, movedGuards);
    return situation;
}

std::optional<Refusal> playTurn(const Board& board, State& state, Move move)
{
    if (const auto refusal = refusalOf(board, state.situation, state.guards, move))
        return refusal;
    ++state.turn;
    state.situation = afterSnakeMoves(board, state.situation, state.guards, move);
    if (state.situation.status == Status::Playing) {
        state.guards = guardsAfter(board, std::move(state.guards), state.turn, state.situation.metalGear);
        state.situation = afterEnemiesMove(board, state.situation, state.guards);
    }
    return std::nullopt;
}

std::vector<Cell> captors(const State& state)
{
    std::vector<Cell> enemies;
    for (const GuardState& guard : state.guards)
        enemies.push_back(guard.cell);
    if (state.situation.metalGear)
        enemies.push_back(*state.situation.metalGear);
    std::erase_if(enemies, [&](Cell enemy) { return stepsBetween(enemy, state.situation.snake) > sight; });
    return enemies;
}

bool leadsToCapture(const Board& board, const State& state, Move move)
{
    State next = state;
    return !playTurn(board, next, move) && next.situation.status == Status::Captured;
}

} // namespace puertas::snake
