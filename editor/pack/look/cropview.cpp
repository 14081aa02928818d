#include "editor/pack/look/cropview.h"

#include "editor/canvas/marks.h"
#include "resources/drawing/sprites.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace puertas::editor {

CropView::CropView(QImage source) : m_source(std::move(source))
{
    setObjectName("crop");
    //: A noun: what a screen reader calls the area where a picture is cropped.
    setAccessibleName(tr("Recorte"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeAllCursor);
    setMinimumSize(240, 160);
    setShape(m_source.size());
}

QRectF CropView::part() const
{
    QRectF part({}, m_shape.scaled(m_source.size(), Qt::KeepAspectRatioByExpanding) /
                        std::exp2(qreal(m_zoom) / stepsToDouble));
    const auto keptInside = [](qreal middle, qreal length, qreal room) {
        return length < room ? std::clamp(middle, length / 2, room - length / 2) : room / 2;
    };
    part.moveCenter({keptInside(m_centre.x(), part.width(), m_source.width()),
                     keptInside(m_centre.y(), part.height(), m_source.height())});
    return part;
}

QImage CropView::source() const
{
    if (!m_isRound)
        return m_source;
    QImage round(m_source.size(), QImage::Format_ARGB32_Premultiplied);
    round.fill(Qt::transparent);
    QPainter painter(&round);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_source);
    painter.drawEllipse(part());
    return round;
}

void CropView::setShape(QSizeF shape)
{
    m_shape = shape;
    m_centre = QRectF(m_source.rect()).center();
    const qreal fitting = shape.scaled(m_source.size(), Qt::KeepAspectRatioByExpanding).width();
    const qreal filling = shape.scaled(m_source.size(), Qt::KeepAspectRatio).width();
    constexpr qreal roundingError = 1e-6;
    setZoom(sprites::isOpaque(m_source) ? qCeil(std::log2(fitting / filling) * stepsToDouble - roundingError)
                                        : 0);
}

void CropView::setRound(bool isRound)
{
    m_isRound = isRound;
    update();
}

void CropView::setZoom(int zoom)
{
    m_zoom = std::clamp(zoom, 0, closestZoom);
    update();
    emit zoomChanged(m_zoom);
}

QRectF CropView::frame() const
{
    constexpr qreal margin = 24;
    const QRectF room = QRectF(rect()).marginsRemoved(QMarginsF() + margin);
    QRectF frame({}, m_shape.scaled(room.size(), Qt::KeepAspectRatio));
    frame.moveCenter(room.center());
    return frame;
}

void CropView::drag(QPointF offset)
{
    m_centre = part().center() - offset * part().width() / frame().width();
    update();
}

void CropView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), marks::plate);
    const qreal scale = frame().width() / part().width();
    painter.drawImage(QRectF(frame().topLeft() - part().topLeft() * scale, QSizeF(m_source.size()) * scale),
                      m_source);

    QPainterPath outline;
    m_isRound ? outline.addEllipse(frame()) : outline.addRect(frame());
    QPainterPath outside = outline;
    outside.addRect(rect());
    painter.fillPath(outside, QColor(0, 0, 0, 160));
    marks::paintLine(painter, outline, hasFocus() ? marks::highlight : QColor(Qt::white), 2);
}

void CropView::mousePressEvent(QMouseEvent* event)
{
    m_heldAt = event->position();
}

void CropView::mouseMoveEvent(QMouseEvent* event)
{
    drag(event->position() - std::exchange(m_heldAt, event->position()));
}

void CropView::wheelEvent(QWheelEvent* event)
{
    if (const int turn = event->angleDelta().y(); turn != 0)
        setZoom(m_zoom + (turn > 0 ? 1 : -1));
}

void CropView::keyPressEvent(QKeyEvent* event)
{
    constexpr qreal step = 12;
    switch (event->key()) {
    case Qt::Key_Up: return drag({0, step});
    case Qt::Key_Right: return drag({-step, 0});
    case Qt::Key_Down: return drag({0, -step});
    case Qt::Key_Left: return drag({step, 0});
    case Qt::Key_Plus:
    case Qt::Key_Equal: return setZoom(m_zoom + 1);
    case Qt::Key_Minus: return setZoom(m_zoom - 1);
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace puertas::editor
