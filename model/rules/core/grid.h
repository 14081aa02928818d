#pragma once

#include "model/rules/core/cell.h"
#include "model/rules/core/smalllist.h"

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

/// A rectangle of values, one for each cell.
template <typename T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, T value = {})
        : m_width(width), m_height(height), m_values(width * height, value)
    {
    }

    int width() const { return m_width; }
    int height() const { return m_height; }
    Area area() const { return {{}, m_width, m_height}; }
    bool contains(Cell cell) const
    {
        return cell.x >= 0 && cell.y >= 0 && cell.x < m_width && cell.y < m_height;
    }

    T operator[](Cell cell) const { return m_values[cell.y * m_width + cell.x]; }
    void set(Cell cell, T value) { m_values[cell.y * m_width + cell.x] = value; }

    int count(T value) const { return int(std::ranges::count(m_values, value)); }

    /// The cells of the grid that share a side with one, in the order in which every rule tries them.
    SmallList<Cell, allDirections.size()> neighbours(Cell cell) const
    {
        SmallList<Cell, allDirections.size()> cells;
        for (const Direction direction : allDirections)
            if (contains(cell.toward(direction)))
                cells.push_back(cell.toward(direction));
        return cells;
    }

    /// The cells that hold a value, in reading order: top row first, left to right.
    std::vector<Cell> find(T value) const
    {
        std::vector<Cell> cells;
        for (int y = m_height - 1; y >= 0; --y)
            for (int x = 0; x < m_width; ++x)
                if ((*this)[{x, y}] == value)
                    cells.push_back({x, y});
        return cells;
    }

    bool operator==(const Grid&) const = default;

private:
    int m_width = 0;
    int m_height = 0;
    std::vector<T> m_values;
};

} // namespace puertas
