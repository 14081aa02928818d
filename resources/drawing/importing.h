#pragma once

#include "model/skin.h"

#include <QImage>

/// From the pictures that people have to those that a pack stores.
namespace puertas {

/// A PNG, a JPEG or an SVG, whatever its name says: upright, in sRGB, and no larger than a pack's pictures.
Result<QImage> loadPicture(const QString& path);

/// The size in pixels of a pack's picture of some name.
QSize storedSizeOf(const QString& stem);

/// Part of a picture, which may reach beyond it, at no more than some size. Only its pixels are kept.
Result<PackPicture> cutPicture(const QImage& source, const QRectF& part, QSize size);

} // namespace puertas
