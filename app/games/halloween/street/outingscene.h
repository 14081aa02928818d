#pragma once

#include "app/scene/tween.h"
#include "model/halloween/outing.h"
#include "model/halloween/stakes.h"
#include "resources/language/wording.h"
#include <QGraphicsScene>
#include <QTimer>
#include <map>

namespace puertas {
class ActorItem;
class Bubble;
class SpriteItem;
class TraceItem;
} // namespace puertas

namespace puertas::halloween {

class HomeItem;
class WayItem;

/// A street being played. One house at a time is looked at: the one under the pointer, or else the nearest
/// to whoever is controlled.
class OutingScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit OutingScene(const Outing& outing);

    /// What a view that cannot show the whole street should follow.
    const SpriteItem* camera() const { return m_camera; }
    WayItem& way() const { return *m_way; }
    /// Nothing on a street without houses.
    std::optional<int> houseLookedAt() const { return m_lookedAt; }
    /// From left to right, with the camera.
    void lookAtNextHouse();
    /// Another night on this street, whose kids keep step with the player's.
    void addGhost(const Outing& ghost);
    /// The kids cheer and their ways are drawn, until the next change.
    void celebrate();
    Stakes stakes() const { return m_stakes; }

signals:
    void lookChanged();
    /// A house stands for its doorstep. There is no cell if the pointer is on the sky, on a kid or elsewhere.
    void cellPointedAt(std::optional<puertas::Cell> cell);
    void cellClicked(puertas::Cell cell);
    void walkerClicked(puertas::halloween::KidId walker);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    bool event(QEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override { mousePressEvent(event); }

private:
    ActorItem* observe(const Kid& kid);
    void observe(const House& house);
    ActorItem* controlledKid() const;
    void followControl();
    void followClock();
    void addTraces();
    void lookAt(std::optional<int> house);
    void greetFrom(const HouseSpec& house, const Text& words);
    std::optional<Cell> cellUnder(QPointF point) const;
    /// Only the one who is not controlled, and only by the trunk, so that the cells around stay within reach.
    std::optional<KidId> walkerUnder(QPointF point) const;

    const Outing& m_outing;
    Stakes m_stakes;
    std::optional<Neighbourhood> m_ghost;
    std::vector<HomeItem*> m_homes;

    std::map<KidId, ActorItem*> m_kids;
    SpriteItem* m_pointer;
    SpriteItem* m_camera;
    WayItem* m_way;
    std::map<KidId, TraceItem*> m_traces;
    Bubble* m_greeting;
    QTimer m_greetingTime;
    std::optional<int> m_lookedAt;
    qreal m_lateness = 0;
    Tween m_moonrise;
};

} // namespace puertas::halloween
