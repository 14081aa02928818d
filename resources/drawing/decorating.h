#pragma once

#include "model/core/decoration.h"
#include "model/skin.h"

#include <QPainter>

#include <functional>

/// How decoration looks on any level. It is painted over the ground and under all that plays, and faded
/// wherever someone may walk. A pack's own pictures are framed, so that none passes for a piece.
namespace puertas {

/// Where the cells of a level's ornaments have their middles.
struct Lattice {
    QPointF origin;
    QPointF step;

    QPointF middleOf(Cell cell) const { return origin + QPointF(cell.x * step.x(), cell.y * step.y()); }
    Cell cellAt(QPointF point) const;
    QRectF rectOf(const Ornament& ornament) const;
};

inline const QString signSprite = "sign.png";
/// The names of all the pictures that an ornament can have: the pack's own, and the built-in ones.
QStringList ornamentStemsOf(const Skin& skin);

/// Says whether any of a rectangle is on ground that is played on.
using IsInPlay = std::function<bool(const QRectF&)>;
void paintDecoration(QPainter& painter, const Decoration& decoration, const Lattice& lattice,
                     const QRectF& exposed, const IsInPlay& isInPlay);

} // namespace puertas
