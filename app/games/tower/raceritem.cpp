#include "app/games/tower/raceritem.h"

#include "app/scene/flourish.h"
#include "resources/drawing/towerpainting.h"

namespace puertas::tower {
namespace {

constexpr int racerStepTime = 1000 * ticksPerStep / ticksPerSecond;
constexpr int tripTime = 1000 * ticksInDoor / ticksPerSecond;
constexpr QPointF chest(0, -48);

} // namespace

QColor colorOf(Player player)
{
    return player == Mario ? QColor(0xff, 0x6b, 0x6b) : QColor(0xb4, 0xf5, 0x82);
}

RacerItem::RacerItem(const Race& race, Player player)
    : ActorItem(spriteOf(race.tower(), player), Anchor::Feet), m_race(race), m_tower(race.tower()),
      m_racer(race.racer(player)), m_cameraTarget(new SpriteItem("pointer.png")),
      m_ice(new SpriteItem("ice-block.png", Anchor::Feet, this)),
      m_doorMark(new SpriteItem("step-arrow.png", Anchor::Centre, this)),
      m_trickMark(new SpriteItem("trick.png", Anchor::Centre, this)),
      m_daze(new SpriteItem("dazed.png", Anchor::Centre, this)),
      m_key(new SpriteItem("tower-key.png", Anchor::Centre, this)), m_place(place())
{
    setObjectName(idOf(player));
    setZValue(player == Mario ? 2 : 1); // The shorter one in front.
    for (const Item item : itemNames.values())
        m_badges[item] = new SpriteItem(spriteOf(item), Anchor::Centre, this);
    if (race.setup().hasClues) { // To stand out from doors of many colours.
        auto* halo = new QGraphicsEllipseItem(QRectF(-46, -98, 92, 100), this);
        halo->setFlag(ItemStacksBehindParent);
        halo->setPen(Qt::NoPen);
        halo->setBrush(colorOf(player));
        halo->setOpacity(0.55);
    }
    m_doorMark->setPos(0, -108);
    m_trickMark->setPos(0, -112);
    m_trickMark->setFlag(ItemIgnoresParentOpacity);
    m_daze->setPos(0, -100);
    m_key->setPos(34, -24);
    m_cameraTarget->hide();
    m_cameraTarget->setPos(place() + chest);
    setPos(place());
    followFacing();
    showEffects();

    connect(&m_racer, &Racer::walked, this, &RacerItem::walk);
    connect(&m_racer, &Racer::shoved, this, &RacerItem::tumble);
    connect(&m_racer, &Racer::enteredDoor, this, &RacerItem::vanish);
    connect(&m_racer, &Racer::arrived, this, &RacerItem::appear);
    connect(&m_racer, &Racer::refused, this, [this] { bump({0, -8}); });
    connect(&race, &Race::ticked, this, &RacerItem::showEffects);
    connect(&race, &Race::ended, this, [this, &race] { react(*race.state().outcome); });
    connect(&m_racer, &Racer::found, this, [this](Item item) {
        flourish::toss(*scene(), spriteOf(item), pos() + chest, pos() + 2 * chest, 800);
    });
    connect(&m_racer, &Racer::used, this, [this, &race, player](Item item) {
        const RacerState& target =
            race.state().racers[traitsOf(item).hitsOpponent ? opponentOf(player) : player];
        flourish::toss(*scene(), spriteOf(item), pos() + chest,
                       standingPoint(m_tower, target.floor, target.x) + chest, 300);
    });
}

void RacerItem::addTo(QGraphicsScene& scene)
{
    scene.addItem(this);
    scene.addItem(m_cameraTarget);
}

QPointF RacerItem::place() const
{
    return feetOf(m_tower, m_race.state(), m_racer.player());
}

void RacerItem::followFacing()
{
    setSprite(spriteOf(m_tower, m_racer.player(), m_racer.state().facing));
}

void RacerItem::walk()
{
    glideTo(m_place = place(), racerStepTime, 4);
    m_cameraTarget->glideTo(place() + chest, racerStepTime);
    followFacing();
    m_stride.run(racerStepTime, [this, standing = sprite()](qreal t) {
        setSprite(t < 0.5 ? standing.chopped(4) + "-step.png" : standing);
    });
}

void RacerItem::tumble()
{
    constexpr int flightTime = 300;
    flourish::flash(*scene(), spriteOf(Trick::Shove), pos() + chest);
    glideTo(m_place = place(), flightTime, 40);
    m_cameraTarget->glideTo(place() + chest, flightTime);
    stagger();
}

void RacerItem::vanish()
{
    m_stride.stop();
    followFacing();
    const RacerState& state = m_racer.state();
    glideTo(standingPoint(m_tower, state.floor, m_tower.door({state.floor, state.trip->door}).middle()),
            racerStepTime);
    if (!Tween::isOff())
        m_fade.run(
            tripTime, [this](qreal t) { setOpacity(1 - t); }, QEasingCurve::InCubic);
}

void RacerItem::appear()
{
    m_fade.stop();
    setOpacity(1);
    followFacing();
    jumpTo(m_place = place());
    m_cameraTarget->glideTo(place() + chest, 220);
    flourish::ripple(*scene(), place() + chest, colorOf(m_racer.player()));
}

void RacerItem::react(Outcome outcome)
{
    m_fade.stop();
    m_stride.stop();
    setOpacity(1);
    setSprite(spriteOf(m_tower, m_racer.player()));
    m_doorMark->hide();
    m_trickMark->hide();
    if (outcome == victoryOf(opponentOf(m_racer.player())))
        return stagger();
    cheer();
    flourish::shower(*scene(), {"star.png", "sparkle.png"}, pos() + chest, 190);
}

void RacerItem::showEffects()
{
    const RacerState& state = m_racer.state();
    m_ice->setVisible(m_racer.isFrozen());
    const bool canAct = !m_racer.isFrozen() && !m_racer.isDazed();
    m_daze->setVisible(m_racer.isDazed());
    m_key->setVisible(state.keys > 0);
    m_trickMark->setVisible(canAct && trickAtHand(m_tower, m_race.state(), m_racer.player()));
    m_doorMark->setVisible(canAct && !state.trip && !m_trickMark->isVisible() &&
                           m_tower.floors[state.floor].doorAt(state.x));
    if (!state.trip && m_place != place()) // The other has come or gone.
        glideTo(m_place = place(), racerStepTime);
    QPointF at(44, -92);
    for (const auto& [item, badge] : m_badges) {
        badge->setVisible(m_racer.ticksUnder(item) > 0);
        if (badge->isVisible()) {
            badge->setPos(at);
            at.rx() = -at.x();
        }
    }
}

} // namespace puertas::tower
