#pragma once

#include "model/halloween/street.h"
#include "model/rules/halloween/step.h"
#include <QPolygonF>
#include <QRectF>

// Where things are on a street, in the game and in the editor alike.

namespace puertas::halloween {

inline constexpr QSizeF paving(100, 80);  ///< One cell.
inline constexpr QSizeF faceSize(50, 54); ///< One place of a rota.
inline constexpr qreal streetHorizon =
    9 * faceSize.height(); ///< The top of the top row, where the houses stand.
inline constexpr qreal kidScale = 0.85;

/// With the sky, and at each end a column that shows the other end.
QRectF boundsOf(const Street& street);
QRectF rectOf(const Street& street, Cell cell);
/// It may be outside the street.
Cell cellAt(const Street& street, QPointF point);
/// Rolo stands a little aside and in front, so that he shows when he shares a cell.
QPointF feetOf(const Street& street, KidId kid, Cell cell);

QRectF frontOf(const HouseSpec& house);
QRectF doorwayOf(const HouseSpec& house);
/// The board above a house, and the places of its rota there.
QRectF signOf(const HouseSpec& house);
QRectF faceRect(const HouseSpec& house, int place);
/// By its front or its sign.
std::optional<int> houseUnder(const Street& street, QPointF point);

/// The lines that a walker's steps draw. Going round the block ends one, and begins another.
std::vector<QPolygonF> linesOf(const Street& street, KidId walker, Cell from, const Steps& steps);

} // namespace puertas::halloween
