#pragma once

#include "app/scene/actoritem.h"
#include "model/tower/race.h"

namespace puertas::tower {

QColor colorOf(Player player);

/// A player in the tower, with a badge for each item that acts on them.
class RacerItem : public ActorItem {
    Q_OBJECT

public:
    RacerItem(const Race& race, Player player);

    /// What a camera should follow: it glides where the racer jumps.
    const QGraphicsObject* cameraTarget() const { return m_cameraTarget; }
    void addTo(QGraphicsScene& scene);

private:
    QPointF place() const;
    void followFacing();
    void walk();
    void tumble();
    void vanish();
    void appear();
    void react(Outcome outcome);
    void showEffects();

    const Race& m_race;
    const Tower& m_tower;
    const Racer& m_racer;
    SpriteItem* m_cameraTarget;
    SpriteItem* m_ice;
    SpriteItem* m_doorMark;  ///< Shown while there is a door to enter.
    SpriteItem* m_trickMark; ///< Likewise for a trick to play.
    SpriteItem* m_daze;
    SpriteItem* m_key;
    QPointF m_place; ///< Where it stands, or is on its way to.
    std::map<Item, SpriteItem*> m_badges;
    Tween m_fade;
    Tween m_stride;
};

} // namespace puertas::tower
