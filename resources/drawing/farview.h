#pragma once

#include "resources/drawing/mapgeometry.h"
#include "resources/drawing/sprites.h"

/// Painting only the exposed cells of a map and, from far out, as one flat colour each.
namespace puertas::snake {

/// Those of some cells that a rectangle touches. Nothing if it touches none.
inline std::optional<Area> cellsIn(const QRectF& exposed, const Area& cells)
{
    const QRectF inside = exposed & boundsOf(cells);
    if (inside.isEmpty())
        return std::nullopt;
    return Area::between(cells.nearestTo(cellAt(inside.topLeft())),
                         cells.nearestTo(cellAt(inside.bottomRight())));
}

/// In reading order, so that each sprite covers the pixel by which the last ones overlap it.
template <typename Visit>
void forEachCell(const Area& cells, Visit visit)
{
    for (int y = cells.topRight().y; y >= cells.origin.y; --y)
        for (int x = cells.origin.x; x <= cells.topRight().x; ++x)
            visit(Cell{x, y});
}

inline bool isTooSmallForArt(const QPainter& painter)
{
    constexpr qreal fewestPixels = 12;
    return sprites::deviceScale(painter) * tileSize < fewestPixels;
}

template <typename ColorAt>
void paintFlat(QPainter& painter, const Area& cells, QImage::Format format, ColorAt colorAt)
{
    QImage image(cells.width, cells.height, format);
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    forEachCell(cells, [&](Cell cell) { *pixel++ = colorAt(cell); });
    painter.save();
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing, false);
    painter.drawImage(boundsOf(cells), image);
    painter.restore();
}

} // namespace puertas::snake
