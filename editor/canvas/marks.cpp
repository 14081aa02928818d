#include "editor/canvas/marks.h"

#include "resources/drawing/sprites.h"

#include <QPainterPath>

namespace puertas::editor::marks {
namespace {

/// While it lives, the painter's unit is a pixel of the view.
class InPixels {
public:
    explicit InPixels(QPainter& painter) : m_painter(painter), m_toView(painter.worldTransform())
    {
        painter.save();
        painter.setWorldTransform({});
        painter.setRenderHint(QPainter::Antialiasing);
    }
    ~InPixels() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(InPixels)

    template <typename Shape>
    Shape operator()(const Shape& shape) const
    {
        return m_toView.map(shape);
    }
    QRectF operator()(const QRectF& rect) const { return m_toView.mapRect(rect); }

private:
    QPainter& m_painter;
    QTransform m_toView;
};

} // namespace

void paintLine(QPainter& painter, const QPainterPath& path, const QColor& color, qreal width,
               Qt::PenStyle style)
{
    const InPixels pixels(painter);
    const QPainterPath line = pixels(path);
    if (width > hairline)
        painter.strokePath(line, QPen(ink, width + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(line, QPen(color, width, style, Qt::RoundCap, Qt::RoundJoin));
}

void paintArrow(QPainter& painter, const QPainterPath& path, const QColor& color, qreal width,
                Qt::PenStyle style)
{
    paintLine(painter, path, color, width, style);
    if (path.elementCount() < 2)
        return;
    const InPixels pixels(painter);
    const QLineF end(path.elementAt(path.elementCount() - 2), path.currentPosition());
    const qreal size = 3 + 1.5 * width;
    painter.translate(pixels(end.p2()));
    painter.rotate(-end.angle());
    painter.setPen(QPen(ink, 1));
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{{size, 0}, {-size, 0.8 * size}, {-size, -0.8 * size}});
}

void paintTrail(QPainter& painter, const Trail& trail)
{
    constexpr int longestWideTrail = 1000;
    QPainterPath path;
    path.addPolygon(trail.points);
    paintArrow(painter, path, trail.color, trail.points.size() <= longestWideTrail ? 3 : hairline,
               trail.style);
    if (trail.endsInCapture) {
        const InPixels pixels(painter);
        sprites::drawFitted(
            painter, "alert.png",
            QRectF(pixels(trail.points.last()) - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)));
    }
}

void paintFrame(QPainter& painter, const QRectF& rect, const QColor& color)
{
    const InPixels pixels(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QPen& pen : {QPen(ink, 4), QPen(color, 2)}) {
        painter.setPen(pen);
        painter.drawRect(pixels(rect).toRect());
    }
}

void paintSelection(QPainter& painter, const QRectF& rect)
{
    painter.fillRect(rect, QColor(accent.red(), accent.green(), accent.blue(), 50));
    paintFrame(painter, rect, accent);
}

void paintProblem(QPainter& painter, const QRectF& rect, bool isError)
{
    paintFrame(painter, rect, isError ? error : highlight);
    const InPixels pixels(painter);
    sprites::draw(painter, iconOfProblem(isError),
                  QRectF(pixels(rect.topRight()) - QPointF(12, 6), QSizeF(18, 18)));
}

void paintHandles(QPainter& painter, const QPolygonF& centres)
{
    const QString sprite = "handle.png";
    const QSizeF size = sprites::sizeOf(sprite);
    const InPixels pixels(painter);
    sprites::Batch batch(painter, size);
    for (const QPointF centre : centres)
        batch.draw(sprite, pixels(centre) - QPointF(size.width(), size.height()) / 2);
}

void paintBadge(QPainter& painter, const QString& sprite, const QRectF& cell, Qt::Corner corner)
{
    const InPixels pixels(painter);
    const QRectF box = pixels(cell);
    const qreal side = std::clamp(0.42 * box.width(), 8.0, 24.0);
    const bool isLeft = corner == Qt::TopLeftCorner || corner == Qt::BottomLeftCorner;
    const bool isTop = corner == Qt::TopLeftCorner || corner == Qt::TopRightCorner;
    sprites::draw(painter, sprite,
                  QRectF(isLeft ? box.left() - 2 : box.right() - side + 2,
                         isTop ? box.top() - 2 : box.bottom() - side + 2, side, side));
}

void paintGhost(QPainter& painter, const QString& sprite, const QRectF& box)
{
    painter.save();
    painter.setOpacity(0.6);
    sprites::drawFitted(painter, sprite, box);
    painter.restore();
}

void paintTag(QPainter& painter, QPointF centre, const QString& text, const QColor& color)
{
    const InPixels pixels(painter);
    QFont font = painter.font();
    font.setPixelSize(11);
    font.setBold(true);
    painter.setFont(font);
    QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(text) + 8, 16);
    plate.moveCenter(pixels(centre));
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(color);
    painter.drawText(plate, Qt::AlignCenter, text);
}

QString iconOfProblem(bool isError)
{
    return isError ? "problem-error.png" : "problem-warning.png";
}

} // namespace puertas::editor::marks
