#include "resources/drawing/sprites.h"

#include "model/files/folders.h"
#include "resources/drawing/sketch.h"

#include <QBuffer>
#include <QCache>
#include <QDirIterator>
#include <QIconEngine>
#include <QImageReader>
#include <QMutex>
#include <QSvgRenderer>

#include <cmath>
#include <span>

namespace puertas::sprites {
namespace {

constexpr qsizetype cacheBytes = 48 * 1024 * 1024;

constexpr qreal roundingSlack = 1e-6; ///< For the error of floating point, and no more, or tiles leave gaps.

/// The built-in SVG of each name.
const QHash<QString, QString>& drawings()
{
    static const QHash<QString, QString> paths = [] {
        QHash<QString, QString> found;
        for (QDirIterator files(":/art", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            found.insert(named(file.completeBaseName()), file.filePath());
        }
        return found;
    }();
    return paths;
}

/// The lock is never held while drawing, so a worker's large picture does not hold up a frame.
struct Cache {
    QMutex lock;
    QHash<QString, QSizeF> sizes;
    QHash<QString, bool> hasAsset;
    /// By a picture's digest or a sprite's name, and whether an asset may stand for that.
    QCache<std::pair<std::pair<QString, bool>, QSize>, QImage> images{cacheBytes};
};

Cache& cache()
{
    static Cache instance;
    return instance;
}

/// The sprite itself, or the one that it is a pose of.
QString unposed(const QString& name)
{
    return name.contains('+') && drawings().contains(name) ? named(name.section('+', 0, 0)) : name;
}

/// Empty if the user has none. Any name but a drawing's is a pack's own words, and so is no path.
QString assetFor(const QString& name, const Art& art)
{
    const QString path = pathOf(Folder::Assets) + '/' + unposed(name);
    return art.takesAssets && drawings().contains(name) && QFile::exists(path) ? path : QString();
}

const PackPicture* packPictureFor(const QString& name, const Art& art)
{
    if (art.skin.pictures.isEmpty())
        return nullptr;
    const auto found = art.skin.pictures.constFind(unposed(name).section('.', 0, -2));
    return found == art.skin.pictures.cend() ? nullptr : &*found;
}

/// Null if there is none that can be read.
QImage replacementFor(const QString& name, const Art& art)
{
    if (const PackPicture* picture = packPictureFor(name, art)) {
        QBuffer buffer;
        buffer.setData(picture->bytes());
        QImageReader reader(&buffer, picture->format());
        reader.setAutoDetectImageFormat(false);
        return reader.size() == picture->size() ? reader.read() : QImage();
    }
    const QString asset = assetFor(name, art);
    return asset.isEmpty() ? QImage() : QImage(asset);
}

QImage rasterise(const QString& name, QSize pixels, const Art& art)
{
    if (const QImage image = replacementFor(name, art); !image.isNull())
        return image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintDrawing(painter, name, image.rect());
    return image;
}

/// In the format that is quickest to draw. Most of a frame is opaque tiles, which need no blending.
QImage readyToDraw(QImage image)
{
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    if (isOpaque(image))
        image.reinterpretAsFormat(QImage::Format_RGB32);
    return image;
}

/// Rounding up lets neighbouring tiles overlap by a pixel instead of leaving a seam.
QSize devicePixels(const QPainter& painter, QSizeF size)
{
    size *= deviceScale(painter);
    return QSize(qCeil(size.width() - roundingSlack), qCeil(size.height() - roundingSlack))
        .expandedTo({1, 1});
}

class IconEngine final : public QIconEngine {
public:
    IconEngine(QString name, std::optional<Art> art) : m_name(std::move(name)), m_art(std::move(art)) {}

    QIconEngine* clone() const override { return new IconEngine(m_name, m_art); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
        const ArtScope scope(m_art ? *m_art : Art::of(*painter));
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        drawFitted(*painter, m_name, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap canvas(size);
        canvas.fill(Qt::transparent);
        QPainter painter(&canvas);
        paint(&painter, canvas.rect(), mode, state);
        return canvas;
    }

private:
    QString m_name;
    std::optional<Art> m_art;
};

} // namespace

QStringList stems(const QString& folder)
{
    QStringList found;
    for (const QString& path : drawings())
        if (folder.isEmpty() || path.section('/', -2, -2) == folder)
            found << QFileInfo(path).completeBaseName();
    found.sort();
    return found;
}

QStringList ownStemsOf(const Skin& skin)
{
    QStringList own = skin.pictures.keys();
    own.removeIf([](const QString& stem) {
        return stem == Skin::cover || stem == Skin::closing || stem == Skin::chart || exists(named(stem));
    });
    return own;
}

bool exists(const QString& name, const Art& art)
{
    return drawings().contains(name) || packPictureFor(name, art);
}

bool isReplaced(const QString& name, const Art& art)
{
    if (packPictureFor(name, art) || !art.takesAssets)
        return packPictureFor(name, art) != nullptr;
    const QMutexLocker locker(&cache().lock);
    if (!cache().hasAsset.contains(name))
        cache().hasAsset[name] = !assetFor(name, art).isEmpty();
    return cache().hasAsset[name];
}

QString posed(const QString& name, const QString& pose)
{
    const QString drawing = named(name.section('.', 0, -2) + '+' + pose);
    return drawings().contains(drawing) ? drawing : name;
}

QSizeF sizeOf(const QString& name, const Art& art)
{
    QMutexLocker locker(&cache().lock);
    if (const auto known = cache().sizes.constFind(name); known != cache().sizes.cend())
        return *known;
    locker.unlock();
    if (!drawings().contains(name)) {
        if (const PackPicture* picture = packPictureFor(name, art))
            return picture->size();
        qWarning("There is no sprite called %s", qPrintable(name));
        return {1, 1};
    }
    const QSizeF size = QSvgRenderer(drawings()[name]).viewBoxF().size();
    locker.relock();
    return cache().sizes[name] = size;
}

QImage image(const QString& name, QSize pixels, const Art& art)
{
    const PackPicture* picture = packPictureFor(name, art);
    const std::pair key(picture ? std::pair(picture->digest(), false) : std::pair(name, art.takesAssets),
                        pixels);
    QMutexLocker locker(&cache().lock);
    if (const QImage* known = cache().images.object(key))
        return *known;
    locker.unlock();
    QImage fresh = readyToDraw(rasterise(name, pixels, art));
    locker.relock();
    cache().images.insert(key, new QImage(fresh), fresh.sizeInBytes());
    return fresh;
}

QPixmap pixmap(const QString& name, QSize pixels, const Art& art)
{
    return QPixmap::fromImage(image(name, pixels, art));
}

void paintDrawing(QPainter& painter, const QString& name, const QRectF& target)
{
    if (drawings().contains(name))
        QSvgRenderer(drawings()[name]).render(&painter, target);
}

QIcon icon(const QString& name, std::optional<Art> art)
{
    return QIcon(new IconEngine(name, std::move(art)));
}

bool isOpaque(const QImage& image)
{
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           image.sizeInBytes() / sizeof(QRgb));
    return std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

qreal deviceScale(const QPainter& painter)
{
    const QTransform toDevice = painter.deviceTransform();
    return std::hypot(toDevice.m21(), toDevice.m22());
}

Batch::Batch(QPainter& painter, QSizeF size)
    : m_painter(painter), m_sketch(SketchEngine::of(painter)), m_size(size), m_art(Art::of(painter)),
      m_world(painter.worldTransform()), m_toDevice(painter.deviceTransform()),
      m_pixels(devicePixels(painter, size))
{
    if (!m_sketch)
        painter.setWorldTransform(m_toDevice.inverted(), true);
}

void Batch::put(const QString& name, QPointF topLeft, bool isCut)
{
    if (m_sketch)
        return m_sketch->drawSprite(name, {topLeft, m_size});
    auto used = std::ranges::find_if(m_used, [&](const auto& entry) { return entry.first == name; });
    if (used == m_used.end())
        used = m_used.emplace(used, name, image(name, m_pixels, m_art));
    const auto pixelOf = [this](QPointF point) {
        point = m_toDevice.map(point);
        return QPoint(qFloor(point.x() + roundingSlack), qFloor(point.y() + roundingSlack));
    };
    const QPoint corner = pixelOf(topLeft);
    const QPoint span = pixelOf(QRectF(topLeft, m_size).bottomRight()) - corner;
    m_painter.drawImage(corner, used->second, isCut ? QRect(0, 0, span.x(), span.y()) : used->second.rect());
}

void draw(QPainter& painter, const QString& name, const QRectF& target)
{
    const QTransform toDevice = painter.deviceTransform();
    if (SketchEngine::of(painter) ||
        (!toDevice.isRotating() && qFuzzyCompare(toDevice.m11(), deviceScale(painter)))) {
        Batch(painter, target.size()).draw(name, target.topLeft());
        return;
    }
    // Turning, mirroring or squeezing a sprite reuses the image that it has when upright.
    const QImage sprite = image(name, devicePixels(painter, target.size()), Art::of(painter));
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, sprite, sprite.rect());
    painter.restore();
}

void draw(QPainter& painter, const QString& name, QPointF topLeft)
{
    draw(painter, name, QRectF(topLeft, sizeOf(name)));
}

void drawFitted(QPainter& painter, const QString& name, const QRectF& box)
{
    QRectF target({}, sizeOf(name, Art::of(painter)).scaled(box.size(), Qt::KeepAspectRatio));
    target.moveCenter(box.center());
    draw(painter, name, target);
}

void tile(QPainter& painter, const QString& name, const QRectF& area, QPointF origin)
{
    if (area.isEmpty())
        return;
    const QSizeF size = sizeOf(name);
    const QRectF span = area.translated(-origin);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipRect(area, Qt::IntersectClip);
    for (int row = qFloor(span.top() / size.height()); row * size.height() < span.bottom(); ++row)
        for (int column = qFloor(span.left() / size.width()); column * size.width() < span.right(); ++column)
            draw(painter, name, QRectF(origin + QPointF(column * size.width(), row * size.height()), size));
    painter.restore();
}

} // namespace puertas::sprites
