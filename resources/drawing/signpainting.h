#pragma once

#include "model/halloween/stakes.h"
#include "resources/drawing/streetgeometry.h"

#include <QPainter>

// The sign over a house, which shows what is at stake on its street and no more. From the top, its rows are
// the house's candy and chaos, who opens, and what each sibling would get.

namespace puertas::halloween {

inline constexpr qreal fadedOpacity = 0.4;

QString chaosSpriteOf(int chaos);

/// Without the rows that it does not need.
QRectF signOf(const HouseSpec& house, Stakes stakes);

/// Without its figures and its words: its rota from some turn on or, without one, that it sleeps.
void paintSignBoard(QPainter& painter, const HouseSpec& house, std::optional<int> turn, Stakes stakes);
/// With whom the house has seen, on a plate across the roof.
void paintSign(QPainter& painter, const HouseSpec& house, const HouseState& state, Costumes worn,
               Stakes stakes = {});

} // namespace puertas::halloween
