#include "app/games/halloween/street/outingscene.h"

#include "app/games/halloween/street/homeitem.h"
#include "app/games/halloween/street/wayitem.h"
#include "app/games/halloween/visit/visitshow.h"
#include "app/scene/bubble.h"
#include "app/scene/flourish.h"
#include "app/scene/spriteitem.h"
#include "app/scene/traceitem.h"
#include "app/widgets/theme.h"
#include "model/halloween/displaynames.h"
#include "resources/drawing/streetpainting.h"
#include <QGraphicsSceneMouseEvent>
#include <QGraphicsView>

namespace puertas::halloween {

namespace {

constexpr int outingStepTime = 130;
constexpr qreal wayDepth = 4000;
constexpr qreal greetingDepth = 6000;

} // namespace

OutingScene::OutingScene(const Outing& outing)
    : QGraphicsScene(boundsOf(outing.street())), m_outing(outing), m_stakes(stakesOf(outing.street())),
      m_pointer(new SpriteItem("pointer.png")), m_camera(new SpriteItem("pointer.png")),
      m_way(new WayItem(outing)), m_greeting(new Bubble(26, 250, Qt::AlignCenter))
{
    for (int index = 0; index < std::ssize(outing.street().houses); ++index) {
        addItem(m_homes.emplace_back(new HomeItem(outing, index, m_stakes)));
        observe(outing.neighbourhood().house(index));
    }
    for (const Kid* kid : outing.neighbourhood().kids())
        m_kids[kid->id()] = observe(*kid);

    m_camera->hide();
    m_camera->setPos(controlledKid()->pos());
    m_way->setZValue(wayDepth);
    m_greeting->setObjectName("greeting");
    m_greeting->setZValue(greetingDepth);
    for (QGraphicsItem* item : QList<QGraphicsItem*>{m_camera, m_way, m_greeting})
        addItem(item);

    m_greetingTime.setSingleShot(true);
    m_greetingTime.setInterval(1800);
    m_greetingTime.callOnTimeout(m_greeting, [this] { m_greeting->hide(); });
    connect(&outing, &Outing::changed, m_greeting, [this] { m_greeting->hide(); });
    connect(&outing, &Outing::changed, this, &OutingScene::followClock);
    connect(&outing, &Outing::changed, this, &OutingScene::followControl);
    connect(&outing, &Outing::controlChanged, this, &OutingScene::followControl);
    connect(&outing, &Outing::dressed, this, [this](KidId who) {
        const QPointF feet = feetOf(m_outing.street(), who, m_outing.neighbourhood().kid(who).position());
        flourish::ripple(*this, feet - QPointF(0, 40), Theme::text);
    });
    connect(&outing, &Outing::refused, this, [this](Direction direction) {
        const Cell way = Cell().toward(direction);
        controlledKid()->bump(12 * QPointF(way.x, -way.y));
    });
    connect(&outing, &Outing::called, this, [this](const Call& call) {
        if (!call.visit)
            m_kids.at(call.kid)->stagger();
        else if (call.visit->candy > 0)
            m_kids.at(call.kid)->cheer();
    });
    addTraces();
    followControl();
    followClock();
}

void OutingScene::addTraces()
{
    for (const auto& [walker, color] :
         {std::pair(KidId::Rolo, Theme::danger), {KidId::Tito, nightTheme.accent}}) {
        auto* trace = new TraceItem(color, 7);
        addItem(m_traces[walker] = trace);
        connect(&m_outing, &Outing::changed, trace, [trace] { trace->trace({}); });
    }
}

void OutingScene::celebrate()
{
    if (!m_traces.at(KidId::Tito)->lines().empty())
        return;
    for (const auto& [walker, trace] : m_traces)
        trace->trace(
            linesOf(m_outing.street(), walker, m_outing.stateAt(0).cellOf(walker), m_outing.steps()));
    for (const auto& [kid, item] : m_kids)
        item->cheer();
    flourish::shower(*this, {"candy-1.png", "candy-2.png", "candy-3.png"},
                     m_kids.at(KidId::Tito)->sceneBoundingRect().center(), 240);
}

ActorItem* OutingScene::observe(const Kid& kid)
{
    const Street& street = m_outing.street();
    ActorItem* item = addKid(*this, kid, street.cells.width() * paving.width(),
                             [&street, id = kid.id()](Cell cell) { return feetOf(street, id, cell); });
    item->setScale(kidScale);
    return item;
}

void OutingScene::observe(const House& house)
{
    const HouseSpec& spec = house.spec();
    connect(&house, &House::turnedAway, this,
            [this, &spec] { greetFrom(spec, [] { return tr("¡A vos ya te vi!"); }); });
    connect(&house, &House::visited, this, [this, &spec](const Visit& visit) {
        const Street& street = m_outing.street();
        greetFrom(spec, [visit] { return spoken(visit.greeting); });
        showTreats(*this, doorwayOf(spec).center(), rectOf(street, street.doorstepOf(spec)).center(), visit);
    });
}

void OutingScene::addGhost(const Outing& ghost)
{
    const auto keepStep = [this, &ghost] { m_ghost->catchUp(ghost.stateAt(m_outing.position())); };
    m_ghost.emplace(m_outing.street());
    keepStep();
    connect(&m_outing, &Outing::changed, this, keepStep);
    for (const Kid* kid : m_ghost->kids()) {
        SpriteItem* item = observe(*kid);
        item->setObjectName("ghost-" + item->objectName());
        item->setOpacity(ghostOpacity);
        item->setVisible(m_stakes.rota || kid->id() != KidId::Rolo);
    }
}

ActorItem* OutingScene::controlledKid() const
{
    return m_kids.at(m_outing.controlled());
}

void OutingScene::followControl()
{
    const Street& street = m_outing.street();
    const Cell cell = m_outing.state().cellOf(m_outing.controlled());
    // Where he can do no good he stays out of sight, unless the player calls for him.
    m_kids.at(KidId::Rolo)
        ->setVisible(m_stakes.rota || m_outing.controlled() == KidId::Rolo ||
                     m_outing.state().rolo != m_outing.stateAt(0).rolo);
    m_pointer->setParentItem(controlledKid());
    const bool isAtADoor = street.houseAt(cell).has_value(); // Overhead, it would hide whoever opens.
    m_pointer->setPos(isAtADoor ? QPointF(72, -60) : QPointF(0, -132));
    m_pointer->setRotation(isAtADoor ? 90 : 0);
    m_camera->glideTo(rectOf(street, cell).center(), 2 * outingStepTime);

    const auto nearest = std::ranges::min_element(
        street.houses, {}, [&](const HouseSpec& house) { return street.columnsBetween(house.x, cell.x); });
    if (nearest != street.houses.end())
        lookAt(int(nearest - street.houses.begin()));
}

void OutingScene::followClock()
{
    const qreal target = qreal(m_outing.position()) / m_outing.street().steps;
    m_moonrise.run(2 * outingStepTime, [this, from = m_lateness, target](qreal t) {
        m_lateness = from + (target - from) * t;
        update();
    });
}

void OutingScene::lookAt(std::optional<int> house)
{
    if (!house || std::exchange(m_lookedAt, house) == house)
        return;
    for (int index = 0; HomeItem * home : m_homes)
        home->setLookedAt(index++ == house);
    emit lookChanged();
}

void OutingScene::lookAtNextHouse()
{
    const Street& street = m_outing.street();
    if (!m_lookedAt)
        return;
    const auto columnsOnward = [&, from = street.houses[*m_lookedAt].x](const HouseSpec& house) {
        return street.wrapped({house.x - from - 1, 0}).x;
    };
    const auto next = std::ranges::min_element(street.houses, {}, columnsOnward);
    lookAt(int(next - street.houses.begin()));
    m_camera->glideTo(frontOf(*next).center(), 2 * outingStepTime);
}

void OutingScene::greetFrom(const HouseSpec& house, const Text& words)
{
    m_greeting->say(words);
    // Its tail is at the right, so by the street's left end it goes over the door instead.
    const QPointF tail = doorwayOf(house).topLeft() + QPointF(4, 26);
    const qreal leftmost = sceneRect().left() - m_greeting->boundingRect().left();
    m_greeting->setPos(tail.x() >= leftmost ? tail : QPointF(leftmost, tail.y() - 80));
    m_greeting->show();
    m_greetingTime.start();
}

void OutingScene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    paintBackdrop(*painter, m_outing.street(), exposed);
    paintMoon(*painter, views().isEmpty() ? sceneRect() : views().front()->sceneRect(), m_lateness);
    paintFurniture(*painter, m_outing.street());
}

std::optional<Cell> OutingScene::cellUnder(QPointF point) const
{
    const Street& street = m_outing.street();
    if (const std::optional<int> house = houseUnder(street, point))
        return street.doorstepOf(street.houses[*house]);
    const Cell cell = street.wrapped(cellAt(street, point));
    return sceneRect().contains(point) && street.cells.contains(cell) ? std::optional(cell) : std::nullopt;
}

std::optional<KidId> OutingScene::walkerUnder(QPointF point) const
{
    for (const auto& [kid, item] : m_kids) {
        const KidId walker = kid == KidId::Juanita ? KidId::Tito : kid;
        if (walker != m_outing.controlled() && item->isVisible() &&
            item->mapRectToScene(item->SpriteItem::boundingRect()).adjusted(14, 4, -14, 0).contains(point))
            return walker;
    }
    return std::nullopt;
}

bool OutingScene::event(QEvent* event)
{
    if (event->type() == QEvent::GraphicsSceneLeave)
        emit cellPointedAt({});
    return QGraphicsScene::event(event);
}

void OutingScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    // A view that scrolls repeats the last move, though the player may be at the keys.
    if (event->screenPos() == event->lastScreenPos())
        return;
    lookAt(houseUnder(m_outing.street(), event->scenePos()));
    emit cellPointedAt(walkerUnder(event->scenePos()) ? std::nullopt : cellUnder(event->scenePos()));
}

void OutingScene::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    if (const std::optional<KidId> walker = walkerUnder(event->scenePos()))
        emit walkerClicked(*walker);
    else if (const std::optional<Cell> cell = cellUnder(event->scenePos()))
        emit cellClicked(*cell);
}

} // namespace puertas::halloween
