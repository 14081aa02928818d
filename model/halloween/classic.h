#pragma once

#include "model/core/cell.h"

namespace puertas::halloween::classic {

inline constexpr int width = 10;
inline constexpr int topRow = 5; ///< The ground on which the house stands.
inline constexpr Cell door{8, topRow};

/// Whoever leaves by one side has gone around the block, and comes back by the other.
constexpr Cell wrapped(Cell cell)
{
    return {(cell.x + width) % width, cell.y};
}

constexpr bool isWalkable(Cell cell)
{
    return cell.y >= 0 && cell.y <= topRow;
}

} // namespace puertas::halloween::classic
