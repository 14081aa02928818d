#include "editor/canvas/levelscene.h"

#include "editor/canvas/marklayers.h"

#include <QGraphicsSceneDragDropEvent>
#include <QGraphicsSceneMouseEvent>
#include <QKeyEvent>
#include <QMimeData>
#include <QWidget>

namespace puertas::editor {

LevelScene::LevelScene(Document& document)
    : QGraphicsScene(Layer::everywhere), m_document(document),
      m_pointer(document, [this](QPointF point) { return spotAt(point); })
{
    setItemIndexMethod(NoIndex);
}

void LevelScene::stack(const QList<Layer*>& layers)
{
    m_pointer.moveTo(spotAt(bounds().center()).center());
    m_pointer.setShown(false);
    m_heat = new HeatLayer(*this);
    m_played = new PlayedLayer(m_document);
    for (Layer* layer :
         layers + QList<Layer*>{m_heat, new ProblemLayer(*this), m_played, new ToolLayer(*this)})
        addItem(layer);
}

void LevelScene::goTo(const Place& place)
{
    const QRectF rect = rectOf(place);
    if (rect.isEmpty())
        return;
    m_pointer.abandonGesture();
    emit closeUpRequested(rect);
    m_pointer.moveTo(rect.center());
}

void LevelScene::showPlayed(std::vector<marks::Trail> trails)
{
    m_played->setTrails(std::move(trails));
}

void LevelScene::addPlayed(const std::vector<marks::Trail>& trails)
{
    constexpr int lanes = 5;
    constexpr qreal laneWidth = 6;
    std::vector<marks::Trail> all = played();
    for (marks::Trail trail : trails) {
        const int lane = int(all.size()) % lanes;
        trail.points.translate(-lane * laneWidth, -lane * laneWidth);
        trail.color = QColor::fromHsv((trail.color.hue() + 360 - 35 * lane) % 360, trail.color.saturation(),
                                      trail.color.value());
        all.push_back(trail);
    }
    showPlayed(std::move(all));
}

const std::vector<marks::Trail>& LevelScene::played() const
{
    return m_played->trails();
}

void LevelScene::showHeat(const Effort& effort)
{
    m_heat->setEffort(effort);
}

bool LevelScene::event(QEvent* event)
{
    if (event->type() == QEvent::GraphicsSceneLeave)
        m_pointer.setShown(false);
    return QGraphicsScene::event(event);
}

void LevelScene::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    event->accept();
    if (event->button() != Qt::LeftButton && event->button() != Qt::RightButton)
        return;
    if (m_pointer.abandonGesture()) // The other button calls a drag off.
        return;
    m_pointer.moveTo(event->scenePos());
    m_pointer.press(event->button() == Qt::RightButton, event->modifiers().testFlag(Qt::ShiftModifier));
}

void LevelScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    // A view that scrolls repeats the last move, which would take the pointer away from the keyboard.
    if (event->screenPos() == event->lastScreenPos())
        return;
    const QPointF point = event->scenePos();
    m_pointer.setShifted(event->modifiers().testFlag(Qt::ShiftModifier));
    m_pointer.moveTo(point);
    if (m_pointer.gesture() && bounds().contains(point))
        emit followRequested({point, QSizeF(1, 1)}, 0);
}

void LevelScene::mouseReleaseEvent(QGraphicsSceneMouseEvent* event)
{
    m_pointer.moveTo(event->scenePos());
    m_pointer.release();
}

void LevelScene::keyPressEvent(QKeyEvent* event)
{
    const Qt::KeyboardModifiers modifiers = event->modifiers();
    event->accept();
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
        emit workedByKey();
        if (m_pointer.gesture())
            return m_pointer.release();
        return m_pointer.press(event->key() == Qt::Key_Backspace, modifiers.testFlag(Qt::ShiftModifier));
    default: event->ignore();
    }
}

void LevelScene::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat() && (event->key() == Qt::Key_Space || event->key() == Qt::Key_Backspace))
        m_pointer.release();
}

void LevelScene::focusInEvent(QFocusEvent* event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_pointer.setShown(true);
    QGraphicsScene::focusInEvent(event);
}

void LevelScene::focusOutEvent(QFocusEvent* event)
{
    m_pointer.abandonGesture(); // Its release will go elsewhere.
    QGraphicsScene::focusOutEvent(event);
}

void LevelScene::dragMoveEvent(QGraphicsSceneDragDropEvent* event)
{
    event->setAccepted(event->source() && event->mimeData()->hasFormat(paletteEntryFormat));
    if (event->isAccepted())
        m_pointer.moveTo(event->scenePos());
}

void LevelScene::dropEvent(QGraphicsSceneDragDropEvent* event)
{
    // Picking the entry up has already chosen it and its tool.
    m_pointer.moveTo(event->scenePos());
    m_pointer.press(false, false);
    m_pointer.release();
    event->widget()->setFocus();
}

void LevelScene::stepPointer(QPointF direction, Qt::KeyboardModifiers modifiers)
{
    constexpr int cellsPerLeap = 4;
    const QRectF from = spotAt(m_pointer.position());
    const int cells = modifiers.testFlag(Qt::ControlModifier) ? cellsPerLeap : 1;
    const QPointF target =
        from.center() + cells * QPointF(direction.x() * from.width(), direction.y() * from.height());
    const QRectF inside = bounds().adjusted(1, 1, -1, -1);
    m_pointer.moveTo({std::clamp(target.x(), inside.left(), inside.right()),
                      std::clamp(target.y(), inside.top(), inside.bottom())});
    emit followRequested(spotAt(m_pointer.position()), marks::reach);
    emit workedByKey();
}

void LevelScene::escape()
{
    if (m_pointer.abandonGesture())
        return;
    m_document.select({});
    showPlayed({});
    showHeat({});
    emit escaped();
}

} // namespace puertas::editor
