#include "app/scene/boardview.h"

#include "app/widgets/theme.h"

#include <QMouseEvent>
#include <QtMath>

namespace puertas {

BoardView::BoardView(QGraphicsScene* scene, Area cells, const QRectF& origin)
    : SceneView(scene), m_cells(cells), m_origin(origin)
{
    setViewportUpdateMode(MinimalViewportUpdate); // Someone is always breathing.
    viewport()->setMouseTracking(true);
}

QRectF BoardView::rectOf(Cell cell) const
{
    return m_origin.translated(cell.x * m_origin.width(), -cell.y * m_origin.height());
}

Cell BoardView::cellAt(QPoint point) const
{
    const QPointF offset = mapToScene(point) - m_origin.bottomLeft();
    return {qFloor(offset.x() / m_origin.width()), qFloor(-offset.y() / m_origin.height())};
}

void BoardView::showCoordinates(bool shown)
{
    m_wantsCoordinates = shown;
    viewport()->update();
}

void BoardView::lookAt(std::optional<Cell> cell)
{
    if (std::exchange(m_cursor, cell) == cell)
        return;
    frame();
    viewport()->update();
    emit lookMoved();
}

QPointF BoardView::centreOfInterest() const
{
    return m_cursor ? rectOf(*m_cursor).center() : SceneView::centreOfInterest();
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    const Cell cell = cellAt(event->pos());
    m_pointedAt = cell;
    SceneView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton)
        emit cellClicked(cell, event->type() == QEvent::MouseButtonDblClick);
    else if (event->button() == Qt::RightButton && m_cells.contains(cell))
        emit cellRightClicked(cell);
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    SceneView::mouseMoveEvent(event);
    const Cell cell = cellAt(event->pos());
    if (std::exchange(m_pointedAt, cell) == cell)
        return;
    if (event->buttons().testFlag(Qt::LeftButton))
        emit draggedTo(cell);
    else
        emit cellPointedAt(cell);
}

void BoardView::mouseReleaseEvent(QMouseEvent* event)
{
    SceneView::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton)
        emit released();
}

void BoardView::leaveEvent(QEvent*)
{
    m_pointedAt.reset();
    emit cellPointedAt({});
}

void BoardView::drawForeground(QPainter* painter, const QRectF&)
{
    painter->save();
    painter->resetTransform(); // The numbers keep their size, however small the cells are.
    if (m_cursor)
        paintCursor(*painter);
    if (showsCoordinates())
        paintCoordinates(*painter);
    painter->restore();
}

void BoardView::paintCursor(QPainter& painter) const
{
    const qreal line = fontMetrics().height() / 6.0;
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Theme::ink, 2 * line), QPen(Theme::text, line)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(shownRectOf(*m_cursor), 2 * line, 2 * line);
    }
}

/// They go just outside the board's left and bottom edges, or along the view's where those are out of sight.
void BoardView::paintCoordinates(QPainter& painter) const
{
    painter.setFont(gameFont(fontMetrics().height() * 3 / 5));
    const QFontMetricsF metrics(painter.font());
    const QSizeF tag(metrics.horizontalAdvance(QString::number(std::max(m_cells.width, m_cells.height))) + 9,
                     metrics.height() + 1);
    const auto paintTag = [&](int number, QPointF centre, bool isLit) {
        QRectF box({}, tag);
        box.moveCenter(centre);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isLit ? Theme::text : Theme::ink);
        painter.drawRoundedRect(box, 5, 5);
        painter.setPen(isLit ? Theme::ink : Theme::text);
        painter.drawText(box, Qt::AlignCenter, QString::number(number));
    };

    const QRectF first = shownRectOf({});
    const qreal left = std::max(first.left(), tag.width()) - tag.width() / 2;
    const qreal bottom = std::min(first.bottom(), height() - tag.height()) + tag.height() / 2;
    const Cell from = m_cells.nearestTo(cellAt(rect().bottomLeft()));
    const Cell to = m_cells.nearestTo(cellAt(rect().topRight()));
    for (int x = from.x; x <= to.x; ++x)
        paintTag(x, {shownRectOf({x, 0}).center().x(), bottom}, m_cursor && m_cursor->x == x);
    for (int y = from.y; y <= to.y; ++y)
        paintTag(y, {left, shownRectOf({0, y}).center().y()}, m_cursor && m_cursor->y == y);
}

} // namespace puertas
