#pragma once

#include "editor/document/listchange.h"
#include "model/level.h"

namespace puertas::editor {

/// What differs between two levels of one kind. Its size follows the difference and not the levels.
class LevelChange {
public:
    LevelChange(const Level& from, const Level& to);

    /// Turns `from` into `to`; the next call turns it back, and so on.
    void toggle(Level& level);

    /// How many cells, patrols and floors it holds.
    std::size_t partsKept() const;

private:
    struct OtherPiece {
        quint8 x;
        quint8 y;
        snake::Piece piece;
    };

    void compare(const snake::Map& from, snake::Map& to);
    void compare(const tower::Tower& from, tower::Tower& to);
    void toggleParts(snake::Map& map, snake::Map& other);
    void toggleParts(tower::Tower& tower, tower::Tower& other);

    /// The other level's properties. It has no patrols or floors, and cells only if its size differs.
    Level m_other;
    std::vector<OtherPiece> m_pieces;
    ListChange<snake::Patrol> m_patrols;
    ListChange<tower::Floor> m_floors;
};

} // namespace puertas::editor
