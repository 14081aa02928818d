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
    if (const QString fitting = spriteOf(race.tower().door(ref).fitting); !fitting.isEmpty())
        m_fitting = new SpriteItem(fitting, Anchor::TopLeft, this);
    refresh();

    const Door* door = &race.door(ref);
    connect(door, &Door::revealedChanged, this, [this](bool isRevealed) {
        setSprite(leafSpriteOf(m_race.tower(), m_ref, lookOf(m_race.setup()), isRevealed));
    });
    connect(door, &Door::exited, this, [this] { letOut(doorOpenTime / 2); });
    connect(door, &Door::entered, this, &DoorItem::showEntry);
    connect(door, &Door::entered, this, &DoorItem::refresh);
    connect(door, &Door::changed, this, &DoorItem::refresh);
}

QString DoorItem::nameFor(const QString& part) const
{
    return QString("%1-%2-%3").arg(part).arg(m_ref.floor + 1).arg(m_ref.door + 1);
}

void DoorItem::addClues(QGraphicsScene& scene)
{
    (new SpriteItem(emblemOf(m_race.tower(), m_ref, Look::WithClues), Anchor::Centre, this))
        ->setPos(emblemCentre);
    m_torch = new SpriteItem(spriteOf(std::optional<Draught>()), Anchor::TopLeft);
    m_torch->setObjectName(nameFor("torch"));
    m_torch->setPos(torchRect(m_race.tower(), m_ref).topLeft());
    m_torch->setZValue(0.1);
    scene.addItem(m_torch);
}

void DoorItem::showClues()
{
    const RaceState& race = m_race.state();
    const bool isLit = race.enteredOn(m_ref.floor)[m_ref.door];
    m_torch->setSprite(spriteOf(isLit ? draughtAt(m_race.tower(), m_ref, race.pulled) : std::nullopt));
    for (const Player player : bothPlayers) {
        delete std::exchange(m_chalks[player], nullptr);
        if (!race.tried[player][m_ref.floor][m_ref.door])
            continue;
        m_chalks[player] =
            new SpriteItem(chalkOf(m_race.tower(), m_ref, player, race.pulled), Anchor::Centre, this);
        m_chalks[player]->setObjectName(nameFor("chalk-" + idOf(player)));
        m_chalks[player]->setPos(chalkCentres[player]);
    }
}

void DoorItem::refresh()
{
    const RaceState& race = m_race.state();
    if (m_torch)
        showClues();
    if (m_race.tower().door(m_ref).fitting == Fitting::Key)
        m_fitting->setVisible(!race.emptied[m_ref.floor][m_ref.door]);
    if (const bool isShut = race.ticksShut(m_ref) > 0; isShut && !m_grille) {
        m_grille = new SpriteItem(spriteOf(Trick::Slam), Anchor::TopLeft);
        m_grille->setObjectName(nameFor("grille"));
        m_grille->setPos(pos() - QPointF(0, doorHeight / 3.0));
        m_grille->setZValue(0.05);
        scene()->addItem(m_grille);
        m_grille->glideTo(pos(), 90);
    } else if (!isShut) {
        delete std::exchange(m_grille, nullptr);
    }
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
        flourish::trail(*scene(), centre, doorRect(tower, *m_race.state().racers[player].trip->to).center(),
                        colorOf(player), 1000 * ticksInDoor / ticksPerSecond);
}

} // namespace puertas::tower
