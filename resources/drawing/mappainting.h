#pragma once

#include "model/snake/map.h"

#include <QPainter>

#include <functional>

/// How a Snake map looks, in the game and in the editor alike.
/// The map's bottom-left corner is the scene's origin, so cells keep their place when the map grows.
namespace puertas::snake {

inline constexpr int tileSize = 64;
inline constexpr QColor voidColor(0x0b, 0x1a, 0x21);

QRectF rectOf(Cell cell);
QRectF boundsOf(const Grid<Piece>& pieces);
Cell cellAt(QPointF point);

/// The piece's picture in a palette. An exit is shown open, and a guard wandering.
QString spriteOf(Piece piece);
inline const QString lockedExitSprite = "exit-locked.png";

/// Below this many device pixels a cell, a map is drawn as one flat colour a cell.
inline constexpr qreal smallestDrawnTile = 12;

/// The sprite to draw over a cell's floor; empty for none.
using CellSprite = std::function<QString(Cell)>;

/// Paints only the exposed cells, so its cost follows the view and not the map.
void paintCells(QPainter& painter, const Grid<Piece>& pieces, const QRectF& exposed,
                const CellSprite& spriteAt);

/// A map as it starts: its cells and everyone on them, without patrol lines.
void paintMap(QPainter& painter, const Map& map, const QRectF& exposed);

/// The steel rim just outside a map's bounds.
void paintRim(QPainter& painter, const QRectF& bounds);
inline constexpr int rimWidth = 14;

/// A patrol's way, as a dotted line.
void paintPatrol(QPainter& painter, const Patrol& patrol, const QColor& color = QColor(255, 214, 170, 120));

} // namespace puertas::snake
