#include "editor/canvas/canvas.h"

#include "editor/canvas/toast.h"

#include <QKeyEvent>
#include <QMimeData>

namespace puertas::editor {
namespace {

constexpr int cellsPerLeap = 4;

} // namespace

Canvas::Canvas(Document& document) : m_document(document), m_toast(new Toast(this))
{
    setObjectName("canvas");
    viewport()->setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    bindText(this, &QWidget::setAccessibleDescription, [] {
        return tr(
            "Las flechas mueven el cursor. Espacio hace clic, Enter agarra y suelta, y Retroceso borra.");
    });
    connect(&document, &Document::refused, this, &Canvas::announce);
    connect(&document, &Document::selectionChanged, this, &Canvas::statusChanged);
    connect(&document, &Document::changed, this, [this] {
        m_gesture.reset();
        m_played.clear();
        setContent(bounds());
        viewport()->update();
    });
    // Not under a drag, where a level that moved would move the pointer.
    connect(&document, &Document::shownChanged, this, [this] {
        if (!m_gesture)
            setContent(bounds());
    });
}

void Canvas::setTool(Tool* tool)
{
    abandonGesture();
    m_tool = tool;
    viewport()->update();
    emit statusChanged();
}

bool Canvas::abandonGesture()
{
    if (!std::exchange(m_gesture, std::nullopt))
        return false;
    m_document.dropPreview();
    viewport()->update();
    return true;
}

void Canvas::goTo(const Place& place)
{
    const QRectF rect = rectOf(place);
    if (rect.isEmpty())
        return;
    abandonGesture();
    constexpr qreal legibleZoom = 0.3;
    if (zoom() < legibleZoom)
        zoomTo(2 * legibleZoom);
    if (!viewport()->rect().contains(mapFromScene(rect).boundingRect()))
        centerOn(rect.center());
    movePointer(rect.center());
}

void Canvas::showPlayed(std::vector<marks::Trail> trails)
{
    m_played = std::move(trails);
    viewport()->update();
}

void Canvas::announce(const QString& message)
{
    m_toast->showMessage(message, viewport()->geometry());
}

void Canvas::frameLevel()
{
    setContent(bounds());
    m_pointer = spotAt(bounds().center()).center();
}

void Canvas::updateArea(const QRectF& area)
{
    constexpr QMargins overhang(marks::reach, marks::reach, marks::reach, marks::reach);
    viewport()->update(mapFromScene(area).boundingRect() + overhang);
}

void Canvas::drawForeground(QPainter* painter, const QRectF& exposed)
{
    const qreal overhang = marks::reach / zoom();
    const QRectF near = exposed.adjusted(-overhang, -overhang, overhang, overhang);
    // Problems and trails are about the level itself, which a preview may have rearranged.
    if (!m_document.isPreviewing()) {
        for (const Problem& problem : m_document.problems())
            if (const QRectF rect = rectOf(problem.place); rect.intersects(near))
                marks::paintProblem(*painter, rect, problem.isError());
        for (const marks::Trail& trail : m_played)
            marks::paintTrail(*painter, trail);
    }
    if (m_gesture)
        m_tool->paintDrag(*painter, *m_gesture);
    if (!m_isPointerShown || !bounds().contains(m_pointer))
        return;
    if (m_tool && !m_gesture)
        m_tool->paintHover(*painter, m_pointer);
    marks::paintFrame(*painter, pointerFrame(), Qt::white);
}

bool Canvas::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        showPointer(false);
    return ZoomView::viewportEvent(event);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    ZoomView::mousePressEvent(event);
    if (event->button() != Qt::LeftButton && event->button() != Qt::RightButton)
        return;
    if (abandonGesture()) // The other button calls a drag off.
        return;
    movePointer(toScene(event->position()));
    press(event->button() == Qt::RightButton, event->modifiers());
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    ZoomView::mouseMoveEvent(event);
    if (isPanning())
        return;
    const QPointF point = toScene(event->position());
    if (m_gesture) {
        m_gesture->shifted = event->modifiers().testFlag(Qt::ShiftModifier);
        if (!viewport()->rect().contains(event->pos()) && bounds().contains(point))
            ensureVisible(QRectF(point, QSizeF(1, 1)), 0, 0);
    }
    movePointer(point);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    ZoomView::mouseReleaseEvent(event);
    if (event->button() == Qt::MiddleButton)
        return;
    movePointer(toScene(event->position()));
    release();
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const Qt::KeyboardModifiers modifiers = event->modifiers();
    switch (event->key()) {
    case Qt::Key_Up: return stepPointer({0, -1}, modifiers);
    case Qt::Key_Right: return stepPointer({1, 0}, modifiers);
    case Qt::Key_Down: return stepPointer({0, 1}, modifiers);
    case Qt::Key_Left: return stepPointer({-1, 0}, modifiers);
    case Qt::Key_Escape: return escape();
    case Qt::Key_Space:
    case Qt::Key_Backspace:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (event->isAutoRepeat())
            return;
        return m_gesture ? release() : press(event->key() == Qt::Key_Backspace, modifiers);
    default: ZoomView::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat() && (event->key() == Qt::Key_Space || event->key() == Qt::Key_Backspace))
        release();
}

void Canvas::focusInEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        showPointer(true);
    ZoomView::focusInEvent(event);
}

void Canvas::focusOutEvent(QFocusEvent* event)
{
    abandonGesture(); // Its release will go elsewhere.
    ZoomView::focusOutEvent(event);
}

void Canvas::dragEnterEvent(QDragEnterEvent* event)
{
    dragMoveEvent(event);
}

void Canvas::dragMoveEvent(QDragMoveEvent* event)
{
    event->setAccepted(event->source() && event->mimeData()->hasFormat(paletteEntryFormat));
    if (event->isAccepted())
        movePointer(toScene(event->position()));
}

void Canvas::dropEvent(QDropEvent* event)
{
    // Picking the entry up has already chosen it and its tool.
    movePointer(toScene(event->position()));
    press(false, {});
    release();
    setFocus();
}

void Canvas::press(bool erases, Qt::KeyboardModifiers modifiers)
{
    if (!m_tool)
        return;
    const Gesture gesture{m_pointer, m_pointer, erases, modifiers.testFlag(Qt::ShiftModifier)};
    m_gesture = gesture;
    m_toast->hide();
    showPointer(true);
    m_tool->begin(gesture);
    m_tool->drag(gesture);
    viewport()->update();
}

void Canvas::release()
{
    if (const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt)) {
        m_tool->finish(*gesture);
        viewport()->update();
    }
}

void Canvas::escape()
{
    if (abandonGesture())
        return;
    m_document.select({});
    m_toast->hide();
    showPlayed({});
}

void Canvas::movePointer(QPointF point)
{
    showPointer(true);
    if (spotAt(point) == spotAt(m_pointer))
        return;
    updatePointer();
    m_pointer = point;
    updatePointer();
    if (m_gesture) {
        m_gesture->to = point;
        m_tool->drag(*m_gesture);
    }
    emit statusChanged();
}

void Canvas::stepPointer(QPointF direction, Qt::KeyboardModifiers modifiers)
{
    const QRectF from = spotAt(m_pointer);
    const int cells = modifiers.testFlag(Qt::ControlModifier) ? cellsPerLeap : 1;
    const QPointF target =
        from.center() + cells * QPointF(direction.x() * from.width(), direction.y() * from.height());
    const QRectF inside = bounds().adjusted(1, 1, -1, -1);
    movePointer({std::clamp(target.x(), inside.left(), inside.right()),
                 std::clamp(target.y(), inside.top(), inside.bottom())});
    ensureVisible(spotAt(m_pointer), marks::reach, marks::reach);
}

void Canvas::showPointer(bool shown)
{
    if (std::exchange(m_isPointerShown, shown) != shown)
        updatePointer();
}

void Canvas::updatePointer()
{
    if (m_tool && m_tool->paintsAfar())
        viewport()->update();
    else
        updateArea(spotAt(m_pointer));
}

} // namespace puertas::editor
