#pragma once

#include "model/rules/snake/board.h"
#include "model/rules/snake/patrol.h"
#include "model/snake/map.h"
#include "resources/drawing/mapgeometry.h"
#include "resources/drawing/terrainpainting.h"

#include <QPainter>

/// How a Snake map's pieces look, in the game and in the editor alike.
namespace puertas::snake {

/// The piece's picture in a palette. An exit is shown open, and a guard wandering.
QString spriteOf(Piece piece);
/// With the face that he puts on.
QString spriteOfSnake(Status status);

/// What lies on a cell's floor at some point of a mission, leaving out the characters; empty for nothing.
QString spriteAt(Cell cell, const Board& board, const Situation& situation);

/// Whether a map's exit starts locked.
bool startsLocked(const Map& map);

// These paint only the exposed cells, so their cost follows the view and not the map.
/// All that a map starts with on its terrain, without patrol lines.
void paintPieces(QPainter& painter, const Map& map, const QRectF& exposed);
/// For the editor: a mission's cells as they are at some point, and the planted charge, without the
/// characters.
void paintGround(QPainter& painter, const Map& map, const Board& board, const Situation& situation,
                 const QRectF& exposed);

/// Over whoever has seen Snake from a cell.
void paintAlert(QPainter& painter, Cell watcher);

/// The ways of a map's patrols, as dotted lines. The tracks are the map's, kept from frame to frame.
void paintPatrols(QPainter& painter, const Map& map, const Tracks& tracks, const QRectF& exposed,
                  qreal opacity = 0.5);

} // namespace puertas::snake
