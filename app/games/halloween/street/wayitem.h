#pragma once

#include "model/halloween/outing.h"
#include <QGraphicsObject>

namespace puertas::halloween {

/// Steps that are not taken yet, with what they would cost and bring. Any change of the night clears it.
class WayItem : public QGraphicsObject {
    Q_OBJECT

public:
    explicit WayItem(const Outing& outing);

    const Steps& steps() const { return m_steps; }
    /// They are all of one walker.
    void showSteps(Steps steps);
    QString caption() const;

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintCaption(QPainter& painter, QPointF end) const;

    const Outing& m_outing;
    Steps m_steps;
};

} // namespace puertas::halloween
