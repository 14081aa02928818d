#pragma once

#include "model/rules/snake/patrol.h"
#include "model/rules/snake/state.h"
#include <set>

namespace puertas::snake {

using Cells = std::set<Cell>;

/// What a cell is made of. Everything else on it is an entity.
enum class Terrain : std::uint8_t { Floor, Wall };

struct Exit {
    Cell cell = nowhere;
    bool isReinforced = false;
};

/// What never changes during a mission, laid out for the rules.
///
/// A MapPlan is the drawing, with one symbol a cell. A Board takes it apart into terrain and lists of
/// entities, each kind with its own data. A tile says which entity of which list stays on its cell, and a
/// Situation says what has become of each, by the same index. Whatever moves is in the State alone.
struct Board {
    enum class Entity : std::uint8_t { None, Key, C4, CrackedWall, Exit, Plate, Gate, Locker, DuctEnd };

    struct Tile {
        Terrain terrain = Terrain::Floor;
        Entity entity = Entity::None;
        std::uint8_t index = 0; ///< In that kind's list; for a plate or a gate, its circuit's.
    };

    /// To be played on, the map must be dealt and free of errors. To be looked at, it only needs sound props.
    explicit Board(const MapPlan& dealt);

    int width() const { return tiles.width(); }
    int height() const { return tiles.height(); }

    /// Whether enemies can ever walk on a cell.
    bool isOpenGround(Cell cell) const
    {
        if (!tiles.contains(cell))
            return false;
        const Tile tile = tiles[cell];
        return tile.terrain == Terrain::Floor && tile.entity != Entity::Exit &&
               tile.entity != Entity::Locker && tile.entity != Entity::DuctEnd;
    }

    bool has(Entity entity, Cell cell) const { return tiles.contains(cell) && tiles[cell].entity == entity; }

    /// Where Snake ends up by stepping on a cell of the board: there, or at its duct's other end.
    Cell landingOf(Cell cell) const
    {
        if (tiles[cell].entity != Entity::DuctEnd)
            return cell;
        const std::vector<Cell>& ends = props.ducts[tiles[cell].index].ends;
        return ends[cell == ends[0] ? 1 : 0];
    }
    bool hasWanderers() const;
    /// For Metal Gear and the exit, leaving out any cracked walls.
    int c4Needed(const Situation& situation) const { return situation.armor + exit.isReinforced; }
    /// What there is on a cell now, leaving out the characters, the props and the planted charge.
    Piece pieceAt(Cell cell, const Situation& situation) const;

    Grid<Tile> tiles;
    std::vector<Cell> keys;
    std::vector<Cell> c4;
    std::vector<Cell> cracks;
    Exit exit;
    Props props; ///< Crates and dogs as they start, in reading order.
    bool hasProps;
    int cameraPeriod = 1;  ///< After how many turns all the cameras repeat themselves.
    std::vector<Lap> laps; ///< One for each guard.
    Seed seed;
    State start;

private:
    void place(const std::vector<Cell>& cells, Entity entity, Terrain terrain = Terrain::Floor);
    void placeProps();
};

} // namespace puertas::snake
