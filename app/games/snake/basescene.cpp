#include "app/games/snake/basescene.h"

#include "app/games/snake/depth.h"
#include "app/games/snake/propitems.h"
#include "app/games/snake/steeltheme.h"
#include "app/scene/flourish.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/sprites.h"

namespace puertas::snake {

template <typename Item>
Item* BaseScene::addAt(Item* item, qreal depth)
{
    item->setZValue(depth);
    addItem(item);
    return item;
}

BaseScene::BaseScene(Staging& staging)
    : QGraphicsScene(boundsOf(staging.board().tiles) + rimMargins), m_staging(staging),
      m_mission(staging.mission())
{
    setItemIndexMethod(NoIndex); // Nearly every item moves on every turn.
    addGround();
    addProps();
    m_snake = addAt(new SnakeItem(staging), Depth::Characters);
    addEnemies();
    m_danger = addAt(new DangerItem(staging.board()), Depth::Danger);
    m_planning = addAt(new PlanningItem(staging), Depth::Planning);
    m_route = addAt(new RouteItem(staging.board()), Depth::Routes);
    addAt(new SightingItem(staging), Depth::Marks);
    m_hint = addAt(new SpriteItem("pointer.png"), Depth::Marks);
    m_hint->setObjectName("hint");
    staging.follow({Beat::Snake}, this, [this] {
        m_hint->hide();
        m_route->clear();
    });
    staging.follow({Beat::Enemies}, this, [this] { showOutlook(); });
    addFlourishes();
    addTrace();
}

void BaseScene::addGround()
{
    const Board& board = m_mission.board();
    addItem(new EntityItem(m_staging, board.exit.cell, Depth::Ground));
    for (const Cell cell : board.cracks)
        addItem(new EntityItem(m_staging, cell, Depth::Ground));
    addAt(new ChargeItem(m_staging), Depth::Pickups);
    for (const auto* pickups : {&board.keys, &board.c4})
        for (const Cell cell : *pickups)
            addItem(new EntityItem(m_staging, cell, Depth::Pickups));
}

void BaseScene::addProps()
{
    for (const Wire& wire : wiresOf(m_mission.board().props))
        addAt(new WireItem(m_staging, wire), Depth::Wires);
    for (const PlacedProp& placed : m_mission.board().props.all()) {
        switch (placed.prop) {
        case Prop::Plate: addAt(new FixtureItem(m_staging, placed, "plate-down.png"), Depth::Ground); break;
        case Prop::Duct:
            addAt(new FixtureItem(m_staging, placed, spriteOf(Prop::Duct)), Depth::Ground);
            break;
        case Prop::Gate: addAt(new GateItem(m_staging, placed), Depth::Ground); break;
        case Prop::Locker:
            addAt(new FixtureItem(m_staging, placed, "locker-taken.png"), Depth::Lockers);
            continue;
        case Prop::Camera: addAt(new CameraItem(m_staging, placed), Depth::Pickups); continue;
        case Prop::Crate: addAt(new CrateItem(m_staging, placed.index), Depth::Pickups); continue;
        case Prop::Dog: continue; // A character.
        }
        addAt(new EmblemItem(placed), Depth::Lockers);
    }
}

void BaseScene::addEnemies()
{
    for (int number = 0; number < std::ssize(m_mission.dogs()); ++number)
        addItem(new DogItem(m_staging, number));
    for (int number = 0; number < std::ssize(m_mission.guards()); ++number)
        addItem(new GuardItem(m_staging, number));
    if (m_mission.metalGear())
        addItem(new MetalGearItem(m_staging));
}

void BaseScene::addFlourishes()
{
    m_staging.cue(m_mission, &Mission::crawled, Beat::SetOff, [this](Cell from, Cell to) {
        for (const Cell end : {from, to})
            flourish::ripple(*this, rectOf(end).center(), steelTheme.accent);
    });
    m_staging.cue(m_mission, &Mission::blasted, Beat::SetOff,
                  [this](Cell cell) { flourish::flash(*this, "blast.png", rectOf(cell).center()); });
    m_staging.cue(m_mission, &Mission::pickedUp, Beat::SetOff, [this](Piece piece, Cell cell) {
        flourish::toss(*this, spriteOf(piece), rectOf(cell).center(), rectOf(cell).center() - QPointF(0, 30),
                       450);
    });
    m_staging.cue(m_mission, &Mission::ended, Beat::Result, [this](Status status) {
        if (status == Status::Won)
            flourish::shower(*this, {"star.png", "sparkle.png"}, m_snake->pos(), 1.7 * tileSize);
    });
}

void BaseScene::addTrace()
{
    auto* trace = addAt(new TraceItem(steelTheme.accent, 5), Depth::Planning);
    m_staging.follow({Beat::Result}, trace, [this, trace] {
        if (m_staging.situation().status != Status::Won || m_mission.status() != Status::Won)
            return trace->trace({});
        constexpr int longest = 200; // More would be a blot, and slow to draw.
        const History& history = m_mission.history();
        Route route(history.board(), history.stateAt(std::max(0, history.length() - longest)));
        route.addAll({history.moves().begin() + route.states().front().turn, history.moves().end()});
        Polylines lines = linesOf(route);
        QPolygonF& last = lines.back();
        last.last() = QLineF(last[last.size() - 2], last.last()).center(); // It stops at the door.
        trace->trace(lines);
    });
}

void BaseScene::addGhost(const std::vector<Cell>& way)
{
    auto* ghost = addAt(new ActorItem(m_mission.snake().image()), Depth::Pickups);
    ghost->setObjectName("ghost");
    ghost->setOpacity(ghostOpacity);
    const auto place = [this, way] {
        return rectOf(way[std::min<std::size_t>(m_mission.state().turn, way.size() - 1)]).center();
    };
    ghost->setPos(place());
    connect(&m_mission, &Mission::changed, ghost, [ghost, place] { ghost->walkTo(place(), stepTime, 0); });
}

void BaseScene::setPlanting(bool planting)
{
    m_snake->setPlanting(planting);
    showOutlook();
}

void BaseScene::showHint(Move move)
{
    m_hint->setRotation(angleOf(move.direction.value_or(Direction::Down)) + 180); // The picture points down.
    m_hint->setPos(rectOf(move.targetFrom(m_mission.snake().position())).center());
    m_hint->show();
    m_hint->bump({0, 14});
}

void BaseScene::showRoute(const Route& route, RouteItem::Detail detail)
{
    const bool hadGhosts = m_route->hasGhosts();
    m_route->showRoute(route, detail);
    if (hadGhosts || m_route->hasGhosts())
        showOutlook();
}

void BaseScene::showOutlook()
{
    const State& state = m_route->hasGhosts() ? m_route->route()->states().back() : m_staging.outcome();
    m_planning->foresee(state);
    m_danger->mark(state.situation.status == Status::Playing ? state : m_staging.outcome(),
                   m_snake->isPlanting());
}

void BaseScene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    paintTerrain(*painter, m_mission.map(), exposed);
    paintPatrols(*painter, m_mission.map(), m_tracks, exposed, 0.7);
}

} // namespace puertas::snake
