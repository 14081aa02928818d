#pragma once

#include "model/snake/patrol.h"
#include "model/snake/state.h"

namespace puertas::snake {

/// What a cell is made of. Everything else on it is an entity.
enum class Terrain : quint8 { Floor, Wall };

struct Exit {
    Cell cell;
    bool isReinforced = false;
};

/// What never changes during a mission, laid out for the rules.
///
/// A Map is the drawing, with one symbol a cell. A Board takes it apart into terrain and lists of entities,
/// each kind with its own data. A tile says which entity of which list stays on its cell, and a Situation
/// says what has become of each, by the same index. Whatever moves is in the State alone.
struct Board {
    enum class Entity : quint8 { None, Key, C4, CrackedWall, Exit };

    struct Tile {
        Terrain terrain = Terrain::Floor;
        Entity entity = Entity::None;
        quint8 index = 0; ///< In that kind's list.
    };

    /// The map must be dealt and free of errors.
    explicit Board(const Map& dealt);

    int width() const { return tiles.width(); }
    int height() const { return tiles.height(); }

    /// Whether enemies can ever walk on a cell.
    bool isOpenGround(Cell cell) const
    {
        return tiles.contains(cell) && tiles[cell].terrain == Terrain::Floor &&
               tiles[cell].entity != Entity::Exit;
    }
    bool hasWanderers() const;
    /// What there is on a cell now, leaving out the characters and the planted charge.
    Piece pieceAt(Cell cell, const Situation& situation) const;

    Grid<Tile> tiles;
    std::vector<Cell> keys;
    std::vector<Cell> c4;
    std::vector<Cell> cracks;
    Exit exit;
    std::vector<Lap> laps; ///< One for each guard.
    Seed seed;
    State start;

private:
    void place(const std::vector<Cell>& cells, Entity entity, Terrain terrain = Terrain::Floor);
};

} // namespace puertas::snake
