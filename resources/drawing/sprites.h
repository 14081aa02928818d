#pragma once

#include "model/rules/core/cell.h"

#include <QIcon>
#include <QPainter>

namespace puertas {

/// How far to turn a picture that points up, in degrees clockwise.
constexpr qreal angleOf(Direction direction)
{
    return 90.0 * int(direction);
}

} // namespace puertas

/// Sprites are asked for by file name, such as `tito-venom.png`. A file of that name in the user's
/// assets folder wins; otherwise the built-in SVG of the same stem is drawn. All threads share one
/// cache of bounded size.
namespace puertas::sprites {

/// Every built-in name.
QStringList names();

/// The size that the built-in drawing was made for, in scene units.
QSizeF sizeOf(const QString& name);

/// Rasterised at exactly this many pixels, and cached.
QImage image(const QString& name, QSize pixels);
/// Likewise, but only for the UI thread.
QPixmap pixmap(const QString& name, QSize pixels);

/// Sharp at any size, and read only when first painted.
QIcon icon(const QString& name);

/// Draws a sprite from an image of the size that it has on the device, so nothing is scaled per frame.
void draw(QPainter& painter, const QString& name, const QRectF& target);
void draw(QPainter& painter, const QString& name, QPointF topLeft);
/// As large as fits, centred.
void drawFitted(QPainter& painter, const QString& name, const QRectF& box);
/// Fills an area with copies of a sprite, one of which has its corner at the origin.
void tile(QPainter& painter, const QString& name, const QRectF& area, QPointF origin);

/// Draws many sprites of one size, paying once for what draw() pays each time. While it lives, the
/// painter is its own, and must be neither rotated nor mirrored.
class Batch {
public:
    Batch(QPainter& painter, QSizeF size);
    ~Batch() { m_painter.setWorldTransform(m_world); }
    Q_DISABLE_COPY_MOVE(Batch)

    void draw(const QString& name, QPointF topLeft);

private:
    QPainter& m_painter;
    QTransform m_world;
    QTransform m_toDevice;
    QSize m_pixels;
    std::vector<std::pair<QString, QImage>> m_used;
};

/// Device pixels for each of the painter's units.
qreal deviceScale(const QPainter& painter);

} // namespace puertas::sprites
