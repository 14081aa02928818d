#include "model/snake/snake.h"

#include "model/snake/guard.h"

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

} // namespace

std::optional<Refusal> Snake::refusalOf(const Field& field, Move move)
{
    const Situation& situation = field.situation;
    if (!move.direction)
        return field.isSnakeHidden() ? std::nullopt : std::optional(Refusal::CannotWait);
    if (move.plants && (situation.c4 == 0 || situation.charge || !situation.metalGear))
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
    if (needsBlast(piece) && field.hasGuardWithin(Guard::earshot, target))
        return Refusal::Noise;
    return std::nullopt;
}

void Snake::act(const Board& board, Situation& situation, Move move, EventLog log)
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

void Snake::catchUp(const State& state)
{
    goTo(state.situation.snake);
    const std::pair before(m_keys, m_c4);
    m_keys = m_keysToFind - state.situation.keysLeft.size();
    m_c4 = state.situation.c4;
    if (before != std::pair(m_keys, m_c4))
        emit loadChanged();
}

} // namespace puertas::snake
