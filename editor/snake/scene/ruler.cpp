#include "editor/snake/scene/ruler.h"

#include "editor/canvas/zoomview.h"
#include "resources/drawing/mappainting.h"

namespace puertas::editor {

Ruler::Ruler(Qt::Orientation orientation, ZoomView& view)
    : QWidget(&view), m_orientation(orientation), m_view(view)
{
    connect(&view, &ZoomView::viewChanged, this, qOverload<>(&QWidget::update));
}

void Ruler::setCellCount(int count)
{
    if (std::exchange(m_cellCount, count) != count)
        update();
}

int Ruler::thickness() const
{
    return m_orientation == Qt::Horizontal ? fontMetrics().height() + 4
                                           : fontMetrics().horizontalAdvance("000") + 6;
}

void Ruler::paintEvent(QPaintEvent*)
{
    const int labelLength = fontMetrics().horizontalAdvance("0000");
    int stride = 1;
    for (const int wider : {2, 5, 10, 20, 50, 100})
        if (stride * snake::tileSize * m_view.zoom() < labelLength)
            stride = wider;

    QPainter painter(this);
    QRectF label(0, 0, labelLength, fontMetrics().height());
    for (int i = 0; i < m_cellCount; i += stride) {
        const QPointF cell = m_view.viewportTransform().map(snake::rectOf({i, i}).center());
        label.moveCenter(m_orientation == Qt::Horizontal ? QPointF(cell.x(), height() / 2.0)
                                                         : QPointF(width() / 2.0, cell.y()));
        painter.drawText(label, Qt::AlignCenter, QString::number(i));
    }
}

} // namespace puertas::editor
