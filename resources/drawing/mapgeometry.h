#pragma once

#include "model/rules/core/grid.h"

#include <QRectF>
#include <QtMath>

/// Where things are on a Snake map, in the game and in the editor alike. The map's bottom-left corner is the
/// scene's origin, so cells keep their place when the map grows.
namespace puertas::snake {

inline constexpr int tileSize = 64;

inline QRectF rectOf(Cell cell)
{
    return {qreal(cell.x) * tileSize, -(cell.y + 1.0) * tileSize, tileSize, tileSize};
}

inline QRectF boundsOf(const Area& cells)
{
    return rectOf(cells.origin) | rectOf(cells.topRight());
}

template <typename T>
QRectF boundsOf(const Grid<T>& grid)
{
    return boundsOf(grid.area());
}

inline Cell cellAt(QPointF point)
{
    return {qFloor(point.x() / tileSize), qFloor(-point.y() / tileSize)};
}

/// From the middle of a cell, some cells' length one way.
inline QPointF offsetToward(Direction direction, qreal cells)
{
    return (rectOf(Cell().toward(direction)).center() - rectOf(Cell()).center()) * cells;
}

} // namespace puertas::snake
