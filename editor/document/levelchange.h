#pragma once

#include "model/pack.h"

/// What differs between two levels of one kind, or two packs. Its size follows the difference and not the
/// levels, so the history can keep one for every step. Scenes read it too, to repaint only what it names.
#include <algorithm>
#include <array>
#include <functional>
#include <vector>

namespace puertas::editor {

/// The two ends of a change.
enum Side { Before, After };
template <typename T>
using OnBothSides = std::array<T, 2>;

/// The stretches in which two lists differ.
template <typename T>
class ListChange {
public:
    struct Stretch {
        std::ptrdiff_t start;
        OnBothSides<std::vector<T>> elements;
    };

    template <typename IsSame = std::equal_to<T>>
    ListChange(const std::vector<T>& before, const std::vector<T>& after, IsSame isSame = {})
    {
        if (before.size() == after.size()) {
            for (std::ptrdiff_t i = 0; i < std::ssize(before); ++i)
                if (!isSame(before[i], after[i]))
                    m_stretches.push_back({i, {{{before[i]}, {after[i]}}}});
            return;
        }
        // Lists of different lengths get one stretch, between what they start and end with in common.
        const auto head = std::ranges::mismatch(before, after, isSame).in1 - before.begin();
        const auto tail =
            std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head, isSame)
                .first -
            before.rbegin();
        m_stretches.push_back(
            {head,
             {{{before.begin() + head, before.end() - tail}, {after.begin() + head, after.end() - tail}}}});
    }

    const std::vector<Stretch>& stretches() const { return m_stretches; }

    /// The list must be as it is on the other side.
    void bringTo(Side side, std::vector<T>& list) const
    {
        for (const Stretch& stretch : m_stretches) {
            const auto first = list.begin() + stretch.start;
            const auto gap =
                list.erase(first, first + std::ssize(stretch.elements[side == After ? Before : After]));
            list.insert(gap, stretch.elements[side].begin(), stretch.elements[side].end());
        }
    }

private:
    std::vector<Stretch> m_stretches;
};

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
