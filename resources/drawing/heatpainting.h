#pragma once

#include "model/report.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace puertas {

inline constexpr QColor caughtColor(0xff, 0x3c, 0x3c);
inline constexpr QColor gaveUpColor(0x6d, 0xb8, 0xff);

/// Where players were caught, as a red disc, and where they gave up, as a blue square. Each has its count,
/// and glows the more the higher that is.
void paintHeat(QPainter& painter, const Level& level, const Effort& effort);

} // namespace puertas
