#include "model/rules/snake/board.h"

#include <numeric>

namespace puertas::snake {

Board::Board(const MapPlan& dealt)
    : tiles(dealt.pieces.width(), dealt.pieces.height()), keys(dealt.pieces.find(Piece::Key)),
      c4(dealt.pieces.find(Piece::C4)), cracks(dealt.pieces.find(Piece::CrackedWall)), props(dealt.props),
      hasProps(!props.isEmpty()), seed(dealt.seed.value_or(0))
{
    const Grid<Piece>& pieces = dealt.pieces;
    exit.isReinforced = pieces.count(Piece::Exit) == 0;
    for (const Cell cell : pieces.find(exit.isReinforced ? Piece::ReinforcedExit : Piece::Exit)) {
        exit.cell = cell;
        place({cell}, Entity::Exit);
    }

    for (const Cell wall : pieces.find(Piece::Wall))
        tiles.set(wall, {Terrain::Wall});
    place(keys, Entity::Key);
    place(c4, Entity::C4);
    place(cracks, Entity::CrackedWall, Terrain::Wall);
    placeProps();

    for (const Cell guard : pieces.find(Piece::Guard)) {
        const Patrol* patrol = dealt.patrolOf(guard);
        laps.push_back(patrol ? lapOf(*patrol) : Lap());
        start.guards.push_back({guard});
    }

    Situation& situation = start.situation;
    for (const Cell snake : pieces.find(Piece::Snake))
        situation.snake = snake;
    situation.keysLeft = Subset::allOf(keys.size());
    situation.c4Left = Subset::allOf(c4.size());
    situation.cracksLeft = Subset::allOf(cracks.size());
    for (const Cell metalGear : pieces.find(Piece::MetalGear)) {
        situation.metalGear = metalGear;
        situation.armor = std::uint8_t(dealt.armor);
    }
}

bool Board::hasWanderers() const
{
    return std::ranges::any_of(laps, &Lap::empty);
}

Piece Board::pieceAt(Cell cell, const Situation& situation) const
{
    const Tile tile = tiles[cell];
    const auto whileAmong = [&](Subset left, Piece piece) {
        return left.has(tile.index) ? piece : Piece::Floor;
    };
    switch (tile.entity) {
    case Entity::Key: return whileAmong(situation.keysLeft, Piece::Key);
    case Entity::C4: return whileAmong(situation.c4Left, Piece::C4);
    case Entity::CrackedWall: return whileAmong(situation.cracksLeft, Piece::CrackedWall);
    case Entity::Exit: return exit.isReinforced ? Piece::ReinforcedExit : Piece::Exit;
    default: break;
    }
    return tile.terrain == Terrain::Wall ? Piece::Wall : Piece::Floor;
}

void Board::place(const std::vector<Cell>& cells, Entity entity, Terrain terrain)
{
    for (std::size_t i = 0; i < cells.size(); ++i)
        tiles.set(cells[i], {terrain, entity, std::uint8_t(i)});
}

void Board::placeProps()
{
    std::ranges::sort(props.crates, isReadBefore);
    std::ranges::sort(props.dogs, isReadBefore);
    for (const PlacedProp& placed : props.all()) {
        const auto fix = [&](Entity entity) {
            tiles.set(placed.cell, {Terrain::Floor, entity, std::uint8_t(placed.index)});
        };
        switch (placed.prop) {
        case Prop::Plate: fix(Entity::Plate); break;
        case Prop::Gate: fix(Entity::Gate); break;
        case Prop::Locker: fix(Entity::Locker); break;
        case Prop::Duct: fix(Entity::DuctEnd); break;
        case Prop::Crate: start.situation.crates.append(placed.cell); break;
        case Prop::Dog: start.situation.dogs.append(placed.cell); break;
        case Prop::Camera:
            cameraPeriod = std::lcm(cameraPeriod, int(props.cameras[placed.index].looks.size()));
            break;
        }
    }
}

} // namespace puertas::snake
