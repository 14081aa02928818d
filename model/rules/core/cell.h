#pragma once

#include <array>
#include <compare>
#include <cstdlib>

namespace puertas {

enum class Direction { Up, Right, Down, Left };

/// The order in which every rule tries directions.
inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

/// A place on a grid. (0,0) is the bottom-left cell, and y grows upward.
struct Cell {
    int x = 0;
    int y = 0;

    [[nodiscard]] constexpr Cell toward(Direction direction) const
    {
        switch (direction) {
        case Direction::Up: return {x, y + 1};
        case Direction::Right: return {x + 1, y};
        case Direction::Down: return {x, y - 1};
        case Direction::Left: return {x - 1, y};
        }
        return *this;
    }

    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer.
    auto operator<=>(const Cell&) const = default;
};

inline int stepsBetween(Cell a, Cell b)
{
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

constexpr Direction opposite(Direction direction)
{
    return Direction((int(direction) + 2) % int(allDirections.size()));
}

/// Whether one cell comes before another in reading order: top row first, left to right.
constexpr bool isReadBefore(Cell a, Cell b)
{
    return a.y != b.y ? a.y > b.y : a.x < b.x;
}

/// The way from one cell to a different one in the same row or column.
constexpr Direction directionFrom(Cell from, Cell to)
{
    if (from.x != to.x)
        return to.x > from.x ? Direction::Right : Direction::Left;
    return to.y > from.y ? Direction::Up : Direction::Down;
}

/// Floors and doors count from 0 in code, and from 1 in files and on screen.
struct FloorRef {
    int floor = 0;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer.
    auto operator<=>(const FloorRef&) const = default;
};

struct DoorRef {
    int floor = 0;
    int door = 0;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer.
    auto operator<=>(const DoorRef&) const = default;
};
} // namespace puertas
