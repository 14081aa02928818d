#include "resources/drawing/sprites.h"

#include "resources/folders.h"

#include <QCache>
#include <QDirIterator>
#include <QIconEngine>
#include <QSvgRenderer>

#include <cmath>

namespace puertas::sprites {
namespace {

constexpr qsizetype cacheBytes = 48 * 1024 * 1024;

constexpr qreal roundingSlack = 0.01;

struct Source {
    QString svgPath;
    QSizeF size; ///< Empty until asked for.
};

struct Cache {
    Cache()
    {
        for (QDirIterator files(":/art", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            sources.insert(file.completeBaseName() + ".png", {file.filePath(), {}});
        }
    }

    QHash<QString, Source> sources;
    QCache<std::pair<QString, QSize>, QPixmap> pixmaps{cacheBytes};
};

Cache& cache()
{
    thread_local Cache instance;
    return instance;
}

QImage rasterise(const QString& name, QSize pixels)
{
    if (const QString own = pathOf(Folder::Assets) + '/' + name; QFile::exists(own))
        if (const QImage image(own); !image.isNull())
            return image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    if (const auto source = cache().sources.constFind(name); source != cache().sources.cend()) {
        QPainter painter(&image);
        QSvgRenderer(source->svgPath).render(&painter);
    }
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
    explicit IconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new IconEngine(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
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
};

} // namespace

QStringList names()
{
    return cache().sources.keys();
}

QSizeF sizeOf(const QString& name)
{
    const auto source = cache().sources.find(name);
    if (source == cache().sources.end()) {
        qWarning("There is no sprite called %s", qPrintable(name));
        return {1, 1};
    }
    if (source->size.isEmpty())
        source->size = QSvgRenderer(source->svgPath).viewBoxF().size();
    return source->size;
}

QPixmap pixmap(const QString& name, QSize pixels)
{
    const std::pair key(name, pixels);
    if (const QPixmap* known = cache().pixmaps.object(key))
        return *known;
    QPixmap fresh = QPixmap::fromImage(rasterise(name, pixels));
    cache().pixmaps.insert(key, new QPixmap(fresh), 4 * qsizetype(pixels.width()) * pixels.height());
    return fresh;
}

QIcon icon(const QString& name)
{
    return QIcon(new IconEngine(name));
}

qreal deviceScale(const QPainter& painter)
{
    const QTransform toDevice = painter.deviceTransform();
    return std::hypot(toDevice.m21(), toDevice.m22());
}

Batch::Batch(QPainter& painter, QSizeF size)
    : m_painter(painter), m_world(painter.worldTransform()), m_toDevice(painter.deviceTransform()),
      m_pixels(devicePixels(painter, size))
{
    painter.setWorldTransform(m_toDevice.inverted(), true);
}

void Batch::draw(const QString& name, QPointF topLeft)
{
    auto used = std::ranges::find_if(m_used, [&](const auto& entry) { return entry.first == name; });
    if (used == m_used.end())
        used = m_used.emplace(used, name, pixmap(name, m_pixels));
    const QPointF corner = m_toDevice.map(topLeft);
    m_painter.drawPixmap(QPoint(qFloor(corner.x() + roundingSlack), qFloor(corner.y() + roundingSlack)),
                         used->second);
}

void draw(QPainter& painter, const QString& name, const QRectF& target)
{
    const QTransform toDevice = painter.deviceTransform();
    if (!toDevice.isRotating() && qFuzzyCompare(toDevice.m11(), deviceScale(painter))) {
        Batch(painter, target.size()).draw(name, target.topLeft());
        return;
    }
    // Turning, mirroring or squeezing a sprite reuses the pixmap that it has when upright.
    const QPixmap sprite = pixmap(name, devicePixels(painter, target.size()));
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(target, sprite, sprite.rect());
    painter.restore();
}

void draw(QPainter& painter, const QString& name, QPointF topLeft)
{
    draw(painter, name, QRectF(topLeft, sizeOf(name)));
}

void drawFitted(QPainter& painter, const QString& name, const QRectF& box)
{
    QRectF target({}, sizeOf(name).scaled(box.size(), Qt::KeepAspectRatio));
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

void clearCache()
{
    cache().pixmaps.clear();
}

} // namespace puertas::sprites
