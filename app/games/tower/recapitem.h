#pragma once

#include "app/scene/tween.h"
#include "model/rules/tower/racelog.h"
#include "model/tower/race.h"
#include <QGraphicsObject>

namespace puertas::tower {

/// Over a race that has ended: each racer's route, and on each floor who got there first, and by how much.
class RecapItem final : public QGraphicsObject {
public:
    /// The leads go at the side that the ending's card does not cover.
    RecapItem(const Race& race, RaceLog log, Qt::Alignment cardSide);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QRectF partShown() const;
    QPainterPath routeOf(Player player) const;
    void paintLead(QPainter& painter, int floor, RaceLog::Lead lead) const;

    const Race& m_race;
    RaceLog m_log;
    Qt::Alignment m_cardSide;
    qreal m_shown = 0; ///< From the top down, as the race went.
    Tween m_unrolling;
};

} // namespace puertas::tower
