#pragma once

#include "model/level.h"
#include "resources/drawing/art.h"
#include "resources/drawing/decorating.h"

#include <QImage>

namespace puertas {

/// The whole level, with a margin.
QRectF framedBounds(const Level& level);
/// All that never changes while a level is played.
void paintBackdrop(QPainter& painter, const Level& level, const QRectF& exposed);
/// What goes over that before the first move.
void paintOpening(QPainter& painter, const Level& level, const QRectF& exposed);
/// Has a painter show a whole level, centred in part of its device. Returns what that part exposes.
QRectF frame(QPainter& painter, const Level& level, const QRectF& room);

/// The whole level, centred in a picture of exactly this size.
QImage thumbnailOf(const Level& level, QSize size, const Art& art = {});
/// Likewise, of some cells of a map or a street and what is around them. With no cells, it is of the whole.
QImage closeUpOf(const Level& level, const std::vector<Cell>& cells, QSize size, const Art& art);
/// The whole level at the art's own size, or smaller if that would be huge.
QImage pictureOf(const Level& level, const Art& art = {});
/// Under a band with a level's name and author. One without a name gets none.
QImage titled(const QImage& picture, const LevelInfo& info, const Art& art);

Lattice latticeOf(const Level& level);

} // namespace puertas
