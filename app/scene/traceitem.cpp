#include "app/scene/traceitem.h"

#include "app/widgets/theme.h"

#include <QPainter>

namespace puertas {

void paintWay(QPainter& painter, const Polylines& lines, const QColor& color, qreal width)
{
    for (const auto& [ink, thickness] : {std::pair(Theme::ink, 2 * width), {color, width}}) {
        painter.setPen(QPen(ink, thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QPolygonF& line : lines)
            painter.drawPolyline(line);
    }
}

TraceItem::TraceItem(const QColor& color, qreal width) : m_color(color), m_width(width)
{
    setObjectName("trace");
    setAcceptedMouseButtons(Qt::NoButton);
}

void TraceItem::trace(Polylines lines)
{
    constexpr int drawingTime = 700;
    if (lines.empty() && m_lines.empty())
        return;
    prepareGeometryChange();
    m_lines = std::move(lines);
    m_bounds = {};
    qreal steps = 0;
    for (const QPolygonF& line : m_lines) {
        m_bounds |= line.boundingRect() + (QMarginsF() + m_width + 1);
        steps += qreal(line.size() - 1);
    }
    m_drawing.run(m_lines.empty() ? 0 : drawingTime, [this, steps](qreal share) {
        m_stepsShown = steps * share;
        update();
    });
}

void TraceItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    Polylines shown;
    qreal left = m_stepsShown;
    for (const QPolygonF& line : m_lines) {
        QPolygonF& part = shown.emplace_back(line.first(1));
        for (qsizetype next = 1; next < line.size() && left > 0; ++next, --left)
            part << QLineF(line[next - 1], line[next]).pointAt(std::min(1.0, left));
    }
    paintWay(*painter, shown, m_color, m_width);
}

} // namespace puertas
