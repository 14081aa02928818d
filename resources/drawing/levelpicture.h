#pragma once

#include "model/level.h"

#include <QImage>

namespace puertas {

/// The whole level, centred in a picture of exactly this size.
QImage thumbnailOf(const Level& level, QSize size);

/// The whole level at the art's own size, or smaller if that would be huge.
QImage pictureOf(const Level& level);

} // namespace puertas
