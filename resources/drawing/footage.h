#pragma once

#include "model/level.h"

#include <QPolygonF>

#include <functional>

class QPainter;

namespace puertas {

/// A recorded game, to be painted at any moment without its scene.
struct Footage {
    static constexpr int frameTime = 8; ///< In hundredths of a second.

    Level level;             ///< As dealt. The classic night has a street of its own.
    int steps = 0;           ///< Turns, steps or ticks.
    qreal framesPerStep = 1; ///< At its natural pace, with a frame every `frameTime`.
    /// All that goes over the level's backdrop after some steps, which need not be whole. Time only goes
    /// forward.
    std::function<void(QPainter&, qreal position)> paint;
    std::vector<QPolygonF> route; ///< The lines that its players draw.
};

/// It plays the game through, which may take long.
Footage footageOf(const Replay& replay);
void paintRoute(QPainter& painter, const std::vector<QPolygonF>& route);

} // namespace puertas
