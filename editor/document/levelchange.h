#pragma once

#include "editor/document/listchange.h"
#include "model/pack.h"

/// What differs between two levels of one kind, or two packs. Its size follows the difference and not the
/// levels, so the history can keep one for every step. Scenes read it too, to repaint only what it names.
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

    bool isResized;
    std::vector<ChangedCell> cells; ///< None if it is resized.
    ListChange<snake::Patrol> patrols;
    OnBothSides<snake::Map> rest; ///< Without patrols, and with its cells only if it is resized.
};

struct TowerChange {
    TowerChange(const tower::Tower& before, const tower::Tower& after);

    void bringTo(Side side, tower::Tower& tower) const;

    ListChange<tower::Floor> floors;
    OnBothSides<tower::Tower> rest; ///< Without floors.
};

/// A street is small enough to be kept whole.
struct StreetChange {
    void bringTo(Side side, halloween::Street& street) const { street = sides[side]; }

    OnBothSides<halloween::Street> sides;
};

struct PackChange {
    PackChange(const Pack& before, const Pack& after);

    void bringTo(Side side, Pack& pack) const;

    ListChange<PackEntry> entries;
    OnBothSides<Pack> rest; ///< Without entries.
};

class LevelChange {
public:
    LevelChange(const Work& before, const Work& after);

    template <typename Kind>
    const Kind& as() const
    {
        return std::get<Kind>(m_change);
    }

    /// The level must be as it is on the other side.
    void bringTo(Side side, Work& work) const;

private:
    using Change = std::variant<MapChange, TowerChange, StreetChange, PackChange>;
    static Change between(const Work& before, const Work& after);

    Change m_change;
};

} // namespace puertas::editor
