#include "app/games/tower/dooritem.h"

#include "app/games/tower/raceritem.h"
#include "app/scene/flourish.h"
#include <QGraphicsScene>

namespace puertas::tower {

namespace {

constexpr qreal doorHinge = 16;
constexpr int doorOpenTime = 750;

} // namespace

DoorItem::DoorItem(const Race& race, DoorRef ref, QGraphicsScene& scene)
    : DoorLeaf(leafSpriteOf(race.tower(), ref, lookOf(race.setup()), race.door(ref).isRevealed()), doorHinge),
      m_race(race), m_ref(ref)
{
    setPos(doorRect(race.tower(), ref).topLeft());
    scene.addItem(this);
    if (race.setup().hasClues && !race.tower().door(ref).gold)
        addClues(scene);

    const Door* door = &race.door(ref);
    connect(door, &Door::revealedChanged, this, [this](bool isRevealed) {
        setSprite(leafSpriteOf(m_race.tower(), m_ref, lookOf(m_race.setup()), isRevealed));
    });
    connect(door, &Door::exited, this, [this] { letOut(doorOpenTime / 2); });
    connect(door, &Door::entered, this, &DoorItem::showEntry);
}

void DoorItem::addClues(QGraphicsScene& scene)
{
    const QString place = QString("-%1-%2").arg(m_ref.floor + 1).arg(m_ref.door + 1);
    (new SpriteItem(emblemOf(m_race.tower(), m_ref, Look::WithClues), Anchor::Centre, this))
        ->setPos(emblemCentre);
    auto* torch = new SpriteItem(spriteOf(std::optional<Draught>()), Anchor::TopLeft);
    torch->setObjectName("torch" + place);
    torch->setPos(torchRect(m_race.tower(), m_ref).topLeft());
    torch->setZValue(0.1);
    scene.addItem(torch);

    const auto mark = [this, torch, place](Player player) {
        const QString name = "chalk-" + idOf(player);
        if (findChild<QObject*>(name + place))
            return;
        auto* chalk = new SpriteItem(name + ".png", Anchor::Centre, this);
        chalk->setParent(this);
        chalk->setObjectName(name + place);
        chalk->setPos(chalkCentres[player]);
        torch->setSprite(spriteOf(draughtAt(m_race.tower(), m_ref)));
    };
    connect(&m_race.door(m_ref), &Door::entered, this, mark);
    for (const Player player : bothPlayers)
        if (m_race.state().tried[player][m_ref.floor][m_ref.door])
            mark(player);
}

void DoorItem::showEntry(Player player)
{
    const Tower& tower = m_race.tower();
    const QPointF centre = doorRect(tower, m_ref).center();
    if (tower.door(m_ref).gold) {
        open(200);
        for (int i = -4; i <= 4; ++i)
            flourish::toss(*scene(), "star.png", centre, centre + QPointF(55 * i, 18 * i * i - 260), 900);
        return;
    }
    letOut(doorOpenTime);
    if (m_race.setup().hasClues)
        flourish::trail(*scene(), centre, doorRect(tower, *tower.door(m_ref).to).center(), colorOf(player),
                        1000 * ticksInDoor / ticksPerSecond);
}

} // namespace puertas::tower
