#include "editor/canvas/zoomview.h"

#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace puertas::editor {
namespace {

constexpr qreal farthestZoom = 0.01;
constexpr qreal nearestZoom = 4;
constexpr qreal nearestFit = 1.25;
constexpr int fitMargin = 12;
constexpr qreal zoomPerWheelNotch = 1.2;

} // namespace

ZoomView::ZoomView(QGraphicsScene& scene) : QGraphicsView(&scene)
{
    setFrameShape(NoFrame);
    setLayoutDirection(Qt::LeftToRight); // A level is the same in every language.
    setTransformationAnchor(NoAnchor);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    for (const QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()})
        connect(bar, &QScrollBar::actionTriggered, this, [this] { m_isFitted = false; });
}

void ZoomView::zoomTo(qreal zoom)
{
    zoomAt(zoom, middle());
}

void ZoomView::fit()
{
    m_isFitted = true;
    refit();
}

void ZoomView::setContent(const QRectF& bounds)
{
    if (std::exchange(m_content, bounds) != bounds)
        refit();
}

bool ZoomView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(zoom() * (1 + gesture->value()), gesture->position());
            return true;
        }
    }
    return QGraphicsView::viewportEvent(event);
}

void ZoomView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const qreal notches = event->angleDelta().y() / qreal(QWheelEvent::DefaultDeltasPerStep);
        zoomAt(zoom() * std::pow(zoomPerWheelNotch, notches), event->position());
        return;
    }
    // A trackpad moves along both axes at once, and Qt's own scrolling follows only the stronger.
    QPoint delta = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) && delta.x() == 0)
        delta = delta.transposed();
    m_isFitted = false;
    place(zoom(), toScene(middle()), middle() + delta);
}

void ZoomView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::MiddleButton)
        return QGraphicsView::mousePressEvent(event);
    m_panFrom = toScene(event->position());
    m_isFitted = false;
    viewport()->setCursor(Qt::ClosedHandCursor);
}

void ZoomView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton)
        mousePressEvent(event);
    else
        QGraphicsView::mouseDoubleClickEvent(event);
}

void ZoomView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panFrom)
        place(zoom(), *m_panFrom, event->position());
    else
        QGraphicsView::mouseMoveEvent(event);
}

void ZoomView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::MiddleButton)
        return QGraphicsView::mouseReleaseEvent(event);
    m_panFrom.reset();
    viewport()->unsetCursor();
}

void ZoomView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    refit();
}

void ZoomView::scrollContentsBy(int dx, int dy)
{
    QGraphicsView::scrollContentsBy(dx, dy);
    viewport()->update(); // How a layer is drawn may depend on all that is in view.
    emit viewChanged();
}

void ZoomView::zoomAt(qreal zoom, QPointF viewPoint)
{
    m_isFitted = false;
    place(zoom, toScene(viewPoint), viewPoint);
}

void ZoomView::place(qreal zoom, QPointF scenePoint, QPointF viewPoint)
{
    zoom = std::clamp(zoom, farthestZoom, nearestZoom);
    // Room to scroll on every side, or small content would be centred instead of staying under the cursor.
    const QSizeF room = QSizeF(viewport()->size()) * 0.9 / zoom;
    setTransform(QTransform::fromScale(zoom, zoom));
    setSceneRect(m_content.adjusted(-room.width(), -room.height(), room.width(), room.height()));
    const QPoint corner = (scenePoint * zoom - viewPoint).toPoint();
    horizontalScrollBar()->setValue(corner.x());
    verticalScrollBar()->setValue(corner.y());
    emit viewChanged();
}

void ZoomView::refit()
{
    if (!m_isFitted || m_content.isEmpty()) {
        place(zoom(), toScene({}), {});
        return;
    }
    const QSizeF room = viewport()->size().shrunkBy({fitMargin, fitMargin, fitMargin, fitMargin});
    if (m_fitsWidthOnly) {
        place(std::min(room.width() / m_content.width(), nearestFit),
              {m_content.center().x(), m_content.top()}, {middle().x(), fitMargin});
        return;
    }
    place(std::min({room.width() / m_content.width(), room.height() / m_content.height(), nearestFit}),
          m_content.center(), middle());
}

} // namespace puertas::editor
