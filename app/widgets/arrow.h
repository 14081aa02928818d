#pragma once

#include "resources/drawing/sprites.h"

#include <QPainter>
#include <QWidget>

namespace puertas {

inline void paintArrowhead(QPainter& painter, QPointF centre, qreal radius, Direction direction,
                           const QColor& color)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.rotate(angleOf(direction));
    painter.setPen(QPen(color, radius / 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(color);
    painter.drawPolygon(
        QPolygonF({{0, -0.7 * radius}, {0.85 * radius, 0.55 * radius}, {-0.85 * radius, 0.55 * radius}}));
    painter.restore();
}

/// At the two ends of a widget whose value they step through.
inline void paintSideArrows(QWidget& widget, const QColor& color)
{
    QPainter painter(&widget);
    const qreal inset = widget.fontMetrics().height() * 0.8;
    const qreal middle = widget.height() / 2.0;
    paintArrowhead(painter, {inset, middle}, inset / 3, Direction::Left, color);
    paintArrowhead(painter, {widget.width() - inset, middle}, inset / 3, Direction::Right, color);
}

} // namespace puertas
