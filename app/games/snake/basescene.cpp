#include "app/games/snake/basescene.h"

#include "app/games/snake/propitems.h"
#include "app/games/snake/steeltheme.h"
#include "app/scene/flourish.h"
#include "app/widgets/arrow.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/proppainting.h"
#include "resources/drawing/sprites.h"

#include <QGraphicsSceneMouseEvent>

namespace puertas::snake {
namespace {

constexpr int turnTime = 120;
enum Depth { Masonry, Danger, Planning, Pickups, Characters, Lockers, Marks };

QPointF offsetToward(Direction direction, qreal cells)
{
    return (rectOf(Cell().toward(direction)).center() - rectOf({}).center()) * cells;
}

} // namespace

BaseScene::BaseScene(const Mission& mission)
    : QGraphicsScene(boundsOf(mission.board().tiles).adjusted(-24, -24, 24, 24)), m_mission(mission),
      m_snake(addCharacter(mission.snake())),
      m_chargeInHand(new SpriteItem("c4-armed.png", SpriteItem::Anchor::Centre, m_snake)),
      m_hint(new SpriteItem("pointer.png")), m_danger(new DangerItem(mission)),
      m_planning(new PlanningItem(mission))
{
    setItemIndexMethod(NoIndex); // Nearly every item moves on every turn.
    m_chargeInHand->setScale(0.7);
    m_chargeInHand->setPos(-18, 16);
    m_chargeInHand->hide();
    m_hint->setObjectName("hint");
    m_hint->setZValue(Marks);
    addItem(m_hint);

    addGround();
    addProps();
    for (const auto& dog : mission.dogs())
        addCharacter(*dog);
    for (const auto& guard : mission.guards())
        addGuard(*guard);
    if (mission.metalGear())
        addMetalGear(*mission.metalGear());
    showTurn();

    connect(&mission, &Mission::changed, this, &BaseScene::showTurn);
    connect(&mission, &Mission::seen, this, [this] {
        for (const auto& alert : m_alerts)
            alert->bump({0, -16});
    });
    connect(&mission, &Mission::crawled, this, [this](Cell from, Cell to) {
        for (const Cell end : {from, to})
            flourish::ripple(*this, rectOf(end).center(), steelTheme.accent);
    });
    connect(&mission, &Mission::blasted, this,
            [this](Cell cell) { flourish::flash(*this, "blast.png", rectOf(cell).center()); });
    connect(&mission, &Mission::pickedUp, this, [this](Piece piece, Cell cell) {
        flourish::toss(*this, spriteOf(piece), rectOf(cell).center(), rectOf(cell).center() - QPointF(0, 30),
                       450);
    });
    connect(&mission, &Mission::refused, this, [this](Refusal, Cell target) {
        if (target != m_mission.snake().position())
            m_snake->bump(offsetToward(directionFrom(m_mission.snake().position(), target), 0.18));
    });
    connect(&mission, &Mission::ended, this, [this](Status status) {
        flourish::ripple(*this, rectOf(m_mission.snake().position()).center(),
                         status == Status::Won ? steelTheme.accent : Theme::danger);
    });
}

const QGraphicsObject* BaseScene::snakeItem() const
{
    return m_snake;
}

void BaseScene::addAt(QGraphicsItem* item, qreal depth)
{
    item->setZValue(depth);
    addItem(item);
}

void BaseScene::addGround()
{
    const Board& board = m_mission.board();
    addAt(new EntityItem(m_mission, board.exit.cell), Masonry);
    for (const Cell cell : board.cracks)
        addAt(new EntityItem(m_mission, cell), Masonry);
    addAt(new ChargeItem(m_mission), Masonry);
    addAt(m_danger, Danger);
    for (const auto* pickups : {&board.keys, &board.c4})
        for (const Cell cell : *pickups)
            addAt(new EntityItem(m_mission, cell), Pickups);
}

void BaseScene::addProps()
{
    addAt(m_planning, Planning);
    for (const PlacedProp& placed : m_mission.board().props.all()) {
        switch (placed.prop) {
        case Prop::Plate: addAt(new FixtureItem(m_mission, placed, "plate-down.png"), Masonry); break;
        case Prop::Duct: addAt(new FixtureItem(m_mission, placed, spriteOf(Prop::Duct)), Masonry); break;
        case Prop::Gate: addAt(new GateItem(m_mission, placed), Masonry); break;
        case Prop::Locker: addAt(new FixtureItem(m_mission, placed, "locker-taken.png"), Lockers); continue;
        case Prop::Camera: addAt(new CameraItem(m_mission, placed), Pickups); continue;
        case Prop::Crate: addAt(new CrateItem(m_mission, placed.index, turnTime), Pickups); continue;
        case Prop::Dog: continue; // A character.
        }
        addAt(new EmblemItem(placed), Lockers);
    }
}

SpriteItem* BaseScene::addCharacter(const Character& character)
{
    auto* item = new SpriteItem(character.image());
    item->setPos(rectOf(character.position()).center());
    item->setZValue(Characters);
    addItem(item);
    connect(&character, &Character::stepped, item,
            [item, &character] { item->glideTo(rectOf(character.position()).center(), turnTime, 5); });
    connect(&character, &Character::jumped, item,
            [item, &character] { item->jumpTo(rectOf(character.position()).center()); });
    return item;
}

void BaseScene::addGuard(const Guard& guard)
{
    auto* arrow = new SpriteItem("step-arrow.png", SpriteItem::Anchor::Centre, addCharacter(guard));
    const auto showNextStep = [arrow, &guard] {
        const auto step = guard.nextStep();
        arrow->setVisible(step.has_value());
        if (step) {
            arrow->setRotation(angleOf(*step));
            arrow->setPos(offsetToward(*step, 0.68));
        }
    };
    connect(&guard, &Guard::nextStepChanged, arrow, showNextStep);
    showNextStep();
}

void BaseScene::addMetalGear(const MetalGear& metalGear)
{
    SpriteItem* item = addCharacter(metalGear);
    item->setVisible(metalGear.armor() > 0);
    connect(&metalGear, &MetalGear::armorChanged, item, [item](int armor) { item->setVisible(armor > 0); });
}

void BaseScene::addGhost(const std::vector<Cell>& way)
{
    auto* ghost = new SpriteItem(m_mission.snake().image());
    ghost->setObjectName("ghost");
    ghost->setOpacity(ghostOpacity);
    ghost->setZValue(Pickups);
    addItem(ghost);
    const auto place = [this, way] {
        return rectOf(way[std::min<std::size_t>(m_mission.state().turn, way.size() - 1)]).center();
    };
    ghost->setPos(place());
    connect(&m_mission, &Mission::changed, ghost, [ghost, place] { ghost->glideTo(place(), turnTime); });
}

void BaseScene::setPlanting(bool planting)
{
    m_chargeInHand->setVisible(planting);
    m_danger->setPlanting(planting);
}

void BaseScene::showHint(Move move)
{
    m_hint->setRotation(angleOf(move.direction.value_or(Direction::Down)) + 180); // The picture points down.
    m_hint->setPos(rectOf(move.targetFrom(m_mission.snake().position())).center());
    m_hint->show();
    m_hint->bump({0, 14});
}

void BaseScene::showTurn()
{
    m_hint->hide();
    m_chargeInHand->hide();
    m_alerts.clear();
    m_snake->setOpacity(m_mission.field().isSnakeHidden() ? 0 : 1);
    if (m_mission.status() ==
        Status::Captured) // Also where a replay is scrubbed to its end, which has no events.
        raiseAlerts(m_mission.field().watchersOfSnake());
}

void BaseScene::raiseAlerts(const Watchers& watchers)
{
    for (const Watcher& watcher : watchers) {
        SpriteItem& alert = *m_alerts.emplace_back(std::make_unique<SpriteItem>("alert.png"));
        alert.setObjectName("alert");
        alert.setScale(0.8);
        alert.setPos(rectOf(watcher.cell).topRight() + QPointF(-8, 2));
        alert.setZValue(Marks);
        addItem(&alert);
    }
}

bool BaseScene::event(QEvent* event)
{
    if (event->type() == QEvent::GraphicsSceneMouseMove)
        emit cellPointedAt(cellAt(static_cast<QGraphicsSceneMouseEvent*>(event)->scenePos()));
    else if (event->type() == QEvent::GraphicsSceneLeave)
        emit cellPointedAt(nowhere);
    return QGraphicsScene::event(event);
}

void BaseScene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    paintTerrain(*painter, m_mission.map(), exposed);
    paintPatrols(*painter, m_mission.map(), m_tracks, exposed);
}

} // namespace puertas::snake
