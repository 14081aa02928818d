#include "app/games/tower/towerscene.h"

#include "app/games/tower/dooritem.h"
#include "app/games/tower/raceritem.h"
#include "app/scene/flourish.h"
#include "model/rules/tower/tick.h"
#include "model/tower/tower.h"
#include "resources/drawing/towerpainting.h"

namespace puertas::tower {

TowerScene::TowerScene(const Race& race)
    : QGraphicsScene(boundsOf(race.tower()).adjusted(-8, -8, 8, 0)), m_race(race)
{
    for (const DoorRef ref : race.tower().allDoors())
        new DoorItem(race, ref, *this);
    for (int floor = 1; floor <= race.tower().lastFloor(); ++floor)
        if (race.tower().floors[floor].lever)
            addLever(floor);
    for (const Player player : race.setup().players()) {
        m_racers[player] = new RacerItem(race, player);
        m_racers[player]->addTo(*this);
    }
}

void TowerScene::addLever(int floor)
{
    auto* lever = new SpriteItem(leverSprite(m_race.state().pulled[floor - 1]), SpriteItem::Anchor::TopLeft);
    lever->setObjectName(QString("lever-%1").arg(floor + 1));
    lever->setPos(leverRect(m_race.tower(), floor).topLeft());
    lever->setZValue(0.1);
    addItem(lever);
    connect(&m_race, &Race::floorChanged, lever, [this, lever, floor](int changed) {
        if (changed != floor - 1)
            return;
        lever->setSprite(leverSprite(true));
        // Every door stirs, so that the two which have changed do not give themselves away.
        for (int door = 0; door < std::ssize(m_race.tower().floors[changed].doors); ++door) {
            const QPointF middle = doorRect(m_race.tower(), {changed, door}).center();
            flourish::toss(*this, "cog.png", middle, middle - QPointF(0, 50), 700);
        }
    });
}

const QGraphicsObject* TowerScene::cameraTarget(Player player) const
{
    return m_racers[player]->cameraTarget();
}

void TowerScene::addGhost(const std::shared_ptr<const Recording>& run)
{
    const Player winner =
        rerun(*run, startOf(run->setup), run->ticks).outcome == victoryOf(Luigi) ? Luigi : Mario;
    auto* ghost = new SpriteItem(spriteOf(run->setup.tower, winner), SpriteItem::Anchor::Feet);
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
        ghost->setSprite(spriteOf(run->setup.tower, winner, now.facing));
        if (ghost->pos().isNull() || (before.trip && !now.trip))
            ghost->jumpTo(place);
        else if (now.x != before.x)
            ghost->glideTo(place, 1000 * ticksPerStep / ticksPerSecond);
    };
    connect(&m_race, &Race::ticked, ghost, follow);
    follow();
}

void TowerScene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    paintMasonry(*painter, m_race.tower(), lookOf(m_race.setup()), exposed);
}

} // namespace puertas::tower
