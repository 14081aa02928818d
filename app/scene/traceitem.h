#pragma once

#include "app/scene/tween.h"

#include <QGraphicsObject>

namespace puertas {

using Polylines = std::vector<QPolygonF>;

/// A way over a board, in a colour with the art's outline.
void paintWay(QPainter& painter, const Polylines& lines, const QColor& color, qreal width);

/// The way that a game was won by, which draws itself from its start.
class TraceItem : public QGraphicsObject {
    Q_OBJECT

public:
    TraceItem(const QColor& color, qreal width);

    const Polylines& lines() const { return m_lines; }
    /// With none, it shows nothing.
    void trace(Polylines lines);

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QColor m_color;
    qreal m_width;
    Polylines m_lines;
    QRectF m_bounds;
    qreal m_stepsShown = 0;
    Tween m_drawing;
};

} // namespace puertas
