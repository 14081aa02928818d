#pragma once

#include "editor/document/listchange.h"
#include "model/level.h"

/// What differs between two levels of one kind. Its size follows the difference and not the levels, so the
/// history can keep one for every step. Scenes read it too, to repaint only what it names.
namespace puertas::editor {

struct MapChange {
    struct ChangedCell {
        quint8 x;
        quint8 y;
        OnBothSides<snake::Piece> piece;

        Cell cell() const { return {x, y}; }
    };

    MapChange(const snake::Map& before, const snake::Map& after);

    void bringTo(Side side, snake::Map& map) const;
    std::size_t partsKept() const;

    bool isResized;
    std::vector<ChangedCell> cells; ///< None if it is resized.
    ListChange<snake::Patrol> patrols;
    OnBothSides<snake::Map> rest; ///< Without patrols, and with its cells only if it is resized.
};

struct TowerChange {
    TowerChange(const tower::Tower& before, const tower::Tower& after);

    void bringTo(Side side, tower::Tower& tower) const;
    std::size_t partsKept() const { return floors.elementsChanged(); }

    ListChange<tower::Floor> floors;
    OnBothSides<tower::Tower> rest; ///< Without floors.
};

class LevelChange {
public:
    LevelChange(const Level& before, const Level& after);

    template <typename Kind>
    const Kind& as() const
    {
        return std::get<Kind>(m_change);
    }

    /// The level must be as it is on the other side.
    void bringTo(Side side, Level& level) const;
    /// How many cells, patrols and floors it holds.
    std::size_t partsKept() const;

private:
    using Change = std::variant<MapChange, TowerChange>;
    static Change between(const Level& before, const Level& after);

    Change m_change;
};

} // namespace puertas::editor
