#pragma once

#include "model/rules/snake/board.h"
#include "model/rules/snake/patrol.h"
#include "model/snake/map.h"
#include "resources/drawing/art.h"
#include "resources/drawing/decorating.h"

#include <QPainter>

/// How a Snake map looks, in the game and in the editor alike.
/// The map's bottom-left corner is the scene's origin, so cells keep their place when the map grows.
namespace puertas::snake {

inline constexpr int tileSize = 64;
inline constexpr QColor voidColor(0x0b, 0x1a, 0x21);

QRectF rectOf(Cell cell);
template <typename T>
QRectF boundsOf(const Grid<T>& grid)
{
    return rectOf({0, 0}) | rectOf({grid.width() - 1, grid.height() - 1});
}
Cell cellAt(QPointF point);
Lattice latticeOf(const Map& map);

/// What surrounds a map: the void, or a pack's own background.
QColor surroundingsIn(const Art& art);

/// The piece's picture in a palette. An exit is shown open, and a guard wandering.
QString spriteOf(Piece piece);

/// What lies on a cell's floor at some point of a mission, leaving out the characters; empty for nothing.
QString spriteAt(Cell cell, const Board& board, const Situation& situation);

/// Whether a map's exit starts locked.
bool startsLocked(const Map& map);

// These paint only the exposed cells, so their cost follows the view and not the map.
/// The rim, the floor, the plain walls and the decoration, over the surroundings.
void paintTerrain(QPainter& painter, const Map& map, const QRectF& exposed);
/// All else that a map starts with, without patrol lines.
void paintPieces(QPainter& painter, const Map& map, const QRectF& exposed);
/// A mission's cells as they are at some point, and the planted charge, without the characters.
void paintGround(QPainter& painter, const Map& map, const Board& board, const Situation& situation,
                 const QRectF& exposed);

/// Of the steel rim just outside a map.
inline constexpr int rimWidth = 14;

/// The ways of a map's patrols, as dotted lines. The tracks are the map's, kept from frame to frame.
void paintPatrols(QPainter& painter, const Map& map, const Tracks& tracks, const QRectF& exposed,
                  qreal opacity = 0.5);

} // namespace puertas::snake
