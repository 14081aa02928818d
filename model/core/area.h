#pragma once

#include "model/core/cell.h"

#include <algorithm>
#include <vector>

namespace puertas {

/// A rectangle of cells.
struct Area {
    Cell origin; ///< Bottom left.
    int width = 1;
    int height = 1;

    static Area between(Cell a, Cell b)
    {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
    }

    /// The least that holds some cells, of which there must be one.
    static Area around(const std::vector<Cell>& cells)
    {
        const auto xs = std::ranges::minmax(cells, {}, &Cell::x);
        const auto ys = std::ranges::minmax(cells, {}, &Cell::y);
        return between({xs.min.x, ys.min.y}, {xs.max.x, ys.max.y});
    }

    Cell topRight() const { return origin + Cell{width - 1, height - 1}; }
    Cell nearestTo(Cell cell) const
    {
        return {std::clamp(cell.x, origin.x, topRight().x), std::clamp(cell.y, origin.y, topRight().y)};
    }
    bool contains(Cell cell) const { return nearestTo(cell) == cell; }
    bool contains(const Area& other) const { return contains(other.origin) && contains(other.topRight()); }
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

} // namespace puertas
