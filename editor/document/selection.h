#pragma once

#include "model/core/cell.h"
#include "model/core/problem.h"

#include <algorithm>
#include <set>
#include <variant>
#include <vector>

namespace puertas::editor {

/// A rectangle of cells.
struct Area {
    Cell origin; ///< Bottom left.
    int width = 1;
    int height = 1;

    static Area between(Cell a, Cell b)
    {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
    }

    Cell topRight() const { return origin + Cell{width - 1, height - 1}; }
    Cell nearestTo(Cell cell) const
    {
        return {std::clamp(cell.x, origin.x, topRight().x), std::clamp(cell.y, origin.y, topRight().y)};
    }
    bool contains(Cell cell) const { return nearestTo(cell) == cell; }
    std::vector<Cell> cells() const
    {
        std::vector<Cell> all;
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                all.push_back(origin + Cell{x, y});
        return all;
    }

    bool operator==(const Area&) const = default;
};

/// One of a pack's levels.
struct EntryRef {
    int index = 0;

    bool operator==(const EntryRef&) const = default;
};

using Doors = std::set<DoorRef>;

/// Always names parts that the level has. A selection of doors is never empty.
using Selection = std::variant<std::monostate, Area, FloorRef, Doors, EntryRef>;

inline Selection selectionOf(const Doors& doors)
{
    return doors.empty() ? Selection() : Selection(doors);
}

} // namespace puertas::editor
