#pragma once

#include "resources/drawing/decorating.h"
#include "resources/drawing/signpainting.h"
#include "resources/drawing/streetgeometry.h"

#include <QPainter>

// How a street looks, in the game and in the editor alike.

namespace puertas::halloween {

Lattice latticeOf(const Street& street);

/// The sky, the ground and the decoration, over all that is exposed. Beyond its ends the street goes on, in
/// shadow.
void paintBackdrop(QPainter& painter, const Street& street, const QRectF& exposed);
/// `lateness` goes from 0 to 1, as the moon nears the clock at the end of a stretch of sky.
void paintMoon(QPainter& painter, const QRectF& sky, qreal lateness);
/// Doormats, changing rooms and obstacles, also in the column beyond each end.
void paintFurniture(QPainter& painter, const Street& street);
/// Without its door's leaf.
void paintHouse(QPainter& painter, const Street& street, int index, const HouseState& state);

void paintKid(QPainter& painter, Dress dress, QPointF feet);
/// All that stands on a street before its first step. It may have errors.
void paintStart(QPainter& painter, const Street& street);

} // namespace puertas::halloween
