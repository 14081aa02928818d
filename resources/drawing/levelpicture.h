#pragma once

#include "model/level.h"
#include "resources/drawing/art.h"
#include "resources/drawing/decorating.h"

#include <QImage>

namespace puertas {

/// The whole level, centred in a picture of exactly this size.
QImage thumbnailOf(const Level& level, QSize size, const Art& art = {});

/// The whole level at the art's own size, or smaller if that would be huge.
QImage pictureOf(const Level& level, const Art& art = {});

Lattice latticeOf(const Level& level);

} // namespace puertas
