#pragma once

#include "model/rules/core/cell.h"
#include "resources/drawing/art.h"

#include <QIcon>
#include <QPainter>

namespace puertas {

class SketchEngine;

/// How far to turn a picture that points up, in degrees clockwise.
constexpr qreal angleOf(Direction direction)
{
    return 90.0 * int(direction);
}

} // namespace puertas

/// Sprites are asked for by file name, such as `tito-venom.png`, and come from the painter's Art: a pack's
/// picture or the built-in SVG of that stem, or a file of that name among the user's assets. All threads
/// share one cache of bounded size.
namespace puertas::sprites {

/// The sprite that a pack calls by a name.
inline QString named(const QString& stem)
{
    return stem + ".png";
}

/// Those of the built-in drawings, sorted: all of them, or those in one folder of `resources/art`.
QStringList stems(const QString& folder = {});
/// Those of a pack's pictures that are for its portraits and its decoration.
QStringList ownStemsOf(const Skin& skin);
bool exists(const QString& name, const Art& art = {});
/// Whether the pack or the user has a picture in the place of a built-in drawing.
bool isReplaced(const QString& name, const Art& art);
/// A sprite's drawing in a pose, such as `snake+back.png`, or the sprite itself if it has no such pose. A
/// picture that replaces a sprite stands for all its poses.
QString posed(const QString& name, const QString& pose);

/// The size that the built-in drawing was made for, in scene units, or else that of the pack's picture.
QSizeF sizeOf(const QString& name, const Art& art = {});

/// Rasterised at exactly this many pixels, and cached.
QImage image(const QString& name, QSize pixels, const Art& art = {});
/// Likewise, but only for the UI thread.
QPixmap pixmap(const QString& name, QSize pixels, const Art& art = {});

/// The built-in drawing itself, shape by shape, whatever the art.
void paintDrawing(QPainter& painter, const QString& name, const QRectF& target);
/// Sharp at any size, and read only when first painted. Without art of its own, it has that of its place.
QIcon icon(const QString& name, std::optional<Art> art = {});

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

    void draw(const QString& name, QPointF topLeft) { put(name, topLeft, false); }
    /// Cut to the very pixels of its place, so that translucent ones side by side show no seam.
    void lay(const QString& name, QPointF topLeft) { put(name, topLeft, true); }

private:
    void put(const QString& name, QPointF topLeft, bool isCut);

    QPainter& m_painter;
    SketchEngine* m_sketch;
    QSizeF m_size;
    const Art& m_art;
    QTransform m_world;
    QTransform m_toDevice;
    QSize m_pixels;
    std::vector<std::pair<QString, QImage>> m_used;
};

/// For an image of 32 bits a pixel.
bool isOpaque(const QImage& image);

/// Device pixels for each of the painter's units.
qreal deviceScale(const QPainter& painter);

} // namespace puertas::sprites
