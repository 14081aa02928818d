#pragma once

#include "model/snake/map.h"
#include "resources/drawing/art.h"
#include "resources/drawing/decorating.h"

#include <QPainter>

/// How the place of a Snake map looks: a room, walled all round, in the outside of its scenery.
///
/// Walls are one surface, with a face to the south and an edge wherever they meet the floor, on which they
/// cast a shadow. Each quarter of a wall's cell takes its edge from the three cells that it touches, so a
/// change to one cell shows in its eight neighbours too.
namespace puertas::snake {

inline constexpr QColor voidColor(0x0b, 0x1a, 0x21);
/// The wall round a map, and the room that it needs with its shadow.
inline constexpr QMarginsF outerWall(22, 40, 22, 22);
inline constexpr QMarginsF rimMargins = outerWall + QMarginsF(8, 8, 12, 16);

Lattice latticeOf(const Map& map);

/// What is behind a level's picture: the void, or a pack's own background.
QColor surroundingsIn(const Art& art);

/// A scenery's colours from afar.
struct Tones {
    QRgb floor;
    QRgb wall;
    QRgb outside;
};
Tones tonesOf(Scenery scenery);

/// The outside, the floor, the plain walls and the decoration. Its cost follows the view, and not the map.
void paintTerrain(QPainter& painter, const Map& map, const QRectF& exposed);
/// For a designer, since joined walls show neither their cells nor where the map ends.
void paintCellLines(QPainter& painter, const Map& map, const QRectF& exposed);

} // namespace puertas::snake
