#include "app/games/halloween/street/outingscene.h"

#include "app/games/halloween/street/homeitem.h"
#include "app/games/halloween/street/wayitem.h"
#include "app/games/halloween/visit/visitshow.h"
#include "app/scene/bubble.h"
#include "app/scene/flourish.h"
#include "app/scene/spriteitem.h"
#include "app/widgets/theme.h"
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
    : QGraphicsScene(boundsOf(outing.street())), m_outing(outing), m_pointer(new SpriteItem("pointer.png")),
      m_camera(new SpriteItem("pointer.png")), m_way(new WayItem(outing)),
      m_greeting(new Bubble(26, 250, Qt::AlignCenter))
{
    for (int index = 0; index < std::ssize(outing.street().houses); ++index)
        addItem(m_homes.emplace_back(new HomeItem(outing, index)));
    for (const Caller kid : callerNames.values()) {
        m_kids[kid] = addKid(kid, [&outing]() -> const StreetState& { return outing.state(); });
        m_kids[kid]->setObjectName(callerNames[kid]);
    }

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
    connect(&outing, &Outing::called, this, &OutingScene::showCall);
    connect(&outing, &Outing::dressed, this, [this](Sibling who) {
        flourish::ripple(*this,
                         feetOf(m_outing.street(), callerOf(who),
                                m_outing.state().cellOf(callerOf(who), m_outing.street())) -
                             QPointF(0, 40),
                         Theme::text);
    });
    connect(&outing, &Outing::refused, this, [this](Direction direction) {
        const Cell way = Cell().toward(direction);
        controlledKid()->bump(12 * QPointF(way.x, -way.y));
    });
    followControl();
    followClock();
}

SpriteItem* OutingScene::addKid(Caller kid, const std::function<const StreetState&()>& stateNow)
{
    const Street& street = m_outing.street();
    const auto feet = [=, &street] { return feetOf(street, kid, stateNow().cellOf(kid, street)); };
    auto* item = new SpriteItem(Guise::of(kid, stateNow().worn).image(), SpriteItem::Anchor::Feet);
    item->setScale(kidScale);
    connect(item, &QGraphicsObject::yChanged, item, [item] { item->setZValue(item->y()); });
    item->setPos(feet());
    addItem(item);

    connect(&m_outing, &Outing::changed, item, [=, &street] {
        item->setSprite(Guise::of(kid, stateNow().worn).image());
        // Round the block, a kid walks in from the far side instead of crossing the street.
        const qreal block = street.cells.width() * paving.width();
        if (const qreal way = feet().x() - item->x(); std::abs(way) > block / 2)
            item->jumpTo(item->pos() + QPointF(std::copysign(block, way), 0));
        item->glideTo(feet(), outingStepTime, feet() == item->pos() ? 0 : 10);
    });
    return item;
}

void OutingScene::addGhost(const Outing& ghost)
{
    for (const Caller kid : callerNames.values()) {
        SpriteItem* item = addKid(
            kid, [this, &ghost]() -> const StreetState& { return ghost.stateAt(m_outing.position()); });
        item->setObjectName("ghost-" + callerNames[kid]);
        item->setOpacity(ghostOpacity);
    }
}

SpriteItem* OutingScene::controlledKid() const
{
    return m_kids.at(m_outing.controlled() == Pick::Rolo ? Caller::Rolo : Caller::Tito);
}

void OutingScene::followControl()
{
    const Street& street = m_outing.street();
    const Cell cell = m_outing.state().cellOf(m_outing.controlled());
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

void OutingScene::showCall(const Call& call)
{
    const HouseSpec& house = m_outing.street().houses[call.house];
    if (!call.answer && m_outing.state().houses[call.house].isAsleep())
        return;

    m_greeting->say(
        [call] { return call.answer ? spoken(call.answer->farewell.greeting) : tr("¡A vos ya te vi!"); });
    // Its tail is at the right, so by the street's left end it goes over the door instead.
    const QPointF tail = doorwayOf(house).topLeft() + QPointF(4, 26);
    const qreal leftmost = sceneRect().left() - m_greeting->boundingRect().left();
    m_greeting->setPos(tail.x() >= leftmost ? tail : QPointF(leftmost, tail.y() - 80));
    m_greeting->show();
    m_greetingTime.start();
    if (call.answer) {
        m_homes[call.house]->open(call.answer->host);
        showTreats(*this, doorwayOf(house).center(),
                   rectOf(m_outing.street(), m_outing.street().doorstepOf(house)).center(),
                   call.answer->farewell.candy, call.answer->chaosMade);
    }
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

std::optional<Pick> OutingScene::walkerUnder(QPointF point) const
{
    for (const auto& [kid, item] : m_kids) {
        const Pick walker = kid == Caller::Rolo ? Pick::Rolo : Pick::Tito;
        if (walker != m_outing.controlled() &&
            item->sceneBoundingRect().adjusted(14, 4, -14, 0).contains(point))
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
    if (const std::optional<Pick> walker = walkerUnder(event->scenePos()))
        emit walkerClicked(*walker);
    else if (const std::optional<Cell> cell = cellUnder(event->scenePos()))
        emit cellClicked(*cell);
}

} // namespace puertas::halloween
