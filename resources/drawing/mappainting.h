#pragma once

#include "model/snake/board.h"
#include "model/snake/tracks.h"

#include <QPainter>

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

/// What lies on a cell's floor at some point of a mission, leaving out the characters; empty for nothing.
QString spriteAt(Cell cell, const Board& board, const Situation& situation);

// These two paint only the exposed cells, so their cost follows the view and not the map.

/// A mission's cells as they are now, and the planted charge, without the characters.
void paintGround(QPainter& painter, const Board& board, const Situation& situation, const QRectF& exposed);

/// A map as it starts: its cells and everyone on them, without patrol lines.
void paintMap(QPainter& painter, const Map& map, const QRectF& exposed);

/// The steel rim just outside a map's bounds.
void paintRim(QPainter& painter, const QRectF& bounds);
inline constexpr int rimWidth = 14;

/// The ways of a map's patrols, as dotted lines. The tracks are the map's, kept from frame to frame.
void paintPatrols(QPainter& painter, const Map& map, const Tracks& tracks, const QRectF& exposed,
                  qreal opacity = 0.5);

} // namespace puertas::snake
