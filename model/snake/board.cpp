#include "model/snake/board.h"

namespace puertas::snake {

Board::Board(const Map& dealt)
    : pieces(dealt.pieces), listIndex(pieces.width(), pieces.height()), keys(pieces.find(Piece::Key)),
      c4(pieces.find(Piece::C4)), cracks(pieces.find(Piece::CrackedWall)),
      exit(pieces.find(pieces.count(Piece::Exit) > 0 ? Piece::Exit : Piece::ReinforcedExit).front()),
      seed(dealt.seed.value_or(0))
{
    for (const auto* list : {&keys, &c4, &cracks})
        for (std::size_t i = 0; i < list->size(); ++i)
            listIndex.set((*list)[i], quint8(i));

    for (const Cell guard : pieces.find(Piece::Guard)) {
        const Patrol* patrol = dealt.patrolOf(guard);
        laps.push_back(patrol ? lapOf(*patrol) : Lap());
        start.guards.push_back({guard});
    }

    Situation& situation = start.situation;
    situation.snake = pieces.find(Piece::Snake).front();
    situation.keysLeft = Subset::allOf(keys.size());
    situation.c4Left = Subset::allOf(c4.size());
    situation.cracksLeft = Subset::allOf(cracks.size());
    for (const Cell metalGear : pieces.find(Piece::MetalGear)) {
        situation.metalGear = metalGear;
        situation.armor = quint8(dealt.armor);
    }
}

bool Board::hasWanderers() const
{
    return std::ranges::any_of(laps, &Lap::empty);
}

Piece Board::pieceAt(Cell cell, const Situation& situation) const
{
    const Piece piece = pieces[cell];
    const auto ifAmong = [&](Subset left) { return left.has(listIndex[cell]) ? piece : Piece::Floor; };
    switch (piece) {
    case Piece::Key: return ifAmong(situation.keysLeft);
    case Piece::C4: return ifAmong(situation.c4Left);
    case Piece::CrackedWall: return ifAmong(situation.cracksLeft);
    case Piece::Snake:
    case Piece::Guard:
    case Piece::MetalGear: return Piece::Floor;
    default: return piece;
    }
}

} // namespace puertas::snake
