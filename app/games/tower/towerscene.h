#pragma once

#include "model/tower/race.h"

#include <QGraphicsObject>
#include <QGraphicsScene>

namespace puertas::tower {

class RacerItem;

class TowerScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit TowerScene(const Race& race);

    const Race& race() const { return m_race; }
    const QGraphicsObject* cameraTarget(Player player) const;
    /// A faint copy of whoever won another race on this tower, tick for tick.
    void addGhost(const std::shared_ptr<const Recording>& run);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    void addLever(int floor);

    const Race& m_race;
    PerPlayer<RacerItem*> m_racers{};
};

} // namespace puertas::tower
