#pragma once

#include "model/core/area.h"

#include <QVarLengthArray>

#include <algorithm>
#include <vector>

namespace puertas {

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
    QVarLengthArray<Cell, allDirections.size()> neighbours(Cell cell) const
    {
        QVarLengthArray<Cell, allDirections.size()> cells;
        for (const Direction direction : allDirections)
            if (contains(cell.toward(direction)))
                cells.append(cell.toward(direction));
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
