#include "app/games/tower/towerscene.h"

#include "app/games/tower/raceritem.h"
#include "app/scene/doorleaf.h"
#include "app/scene/flourish.h"
#include "model/tower/rerun.h"
#include "resources/drawing/towerpainting.h"

namespace puertas::tower {

TowerScene::TowerScene(const Race& race)
    : QGraphicsScene(boundsOf(race.tower()).adjusted(-8, -8, 8, 0)), m_race(race)
{
    for (const DoorRef ref : race.tower().allDoors())
        addDoor(race.door(ref));
    for (const Player player : bothPlayers) {
        m_racers[player] = new RacerItem(race, player);
        m_racers[player]->addTo(*this);
    }
}

const QGraphicsObject* TowerScene::cameraTarget(Player player) const
{
    return m_racers[player]->cameraTarget();
}

void TowerScene::addGhost(const std::shared_ptr<const Recording>& run)
{
    const Player winner =
        rerun(*run, startOf(run->setup), run->ticks).outcome == victoryOf(Luigi) ? Luigi : Mario;
    auto* ghost = new SpriteItem(portraitOf(winner), SpriteItem::Anchor::Feet);
    ghost->setObjectName("ghost");
    ghost->setOpacity(ghostOpacity);
    ghost->setZValue(0.5); // Between the doors and the racers.
    addItem(ghost);

    const auto state = std::make_shared<RaceState>(startOf(run->setup));
    const auto follow = [this, run, winner, ghost, state] {
        const RacerState before = state->racers[winner];
        *state = rerun(*run, *state, std::min(m_race.state().tick, run->ticks));
        const RacerState& now = state->racers[winner];
        const QPointF place = standingPoint(run->setup.tower, now.floor, now.x);
        ghost->setSprite(idOf(winner) + '-' + facingNames[now.facing] + ".png");
        if (ghost->pos().isNull() || (before.trip && !now.trip))
            ghost->jumpTo(place);
        else if (now.x != before.x)
            ghost->glideTo(place, 1000 * ticksPerStep / ticksPerSecond);
    };
    connect(&m_race, &Race::ticked, ghost, follow);
    follow();
}

void TowerScene::addDoor(const Door& door)
{
    constexpr qreal hinge = 16;
    constexpr int openTime = 750;
    const QRectF rect = doorRect(m_race.tower(), door.ref());
    auto* leaf = new DoorLeaf(leafSpriteOf(door.spec()), hinge);
    leaf->setPos(rect.topLeft());
    addItem(leaf);

    const auto showColour = [leaf, &door] {
        leaf->setSprite(door.isRevealed() ? "door-leaf-revealed.png" : leafSpriteOf(door.spec()));
    };
    showColour();
    connect(&door, &Door::revealedChanged, leaf, showColour);
    connect(&door, &Door::exited, leaf, [leaf] { leaf->letOut(openTime / 2); });
    connect(&door, &Door::entered, leaf, [this, leaf, rect, isGold = door.spec().gold] {
        if (!isGold) {
            leaf->letOut(openTime);
            return;
        }
        leaf->open(200);
        for (int i = -4; i <= 4; ++i)
            flourish::toss(*this, "star.png", rect.center(),
                           rect.center() + QPointF(55 * i, 18 * i * i - 260), 900);
    });
}

void TowerScene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    paintMasonry(*painter, m_race.tower(), exposed);
}

} // namespace puertas::tower
