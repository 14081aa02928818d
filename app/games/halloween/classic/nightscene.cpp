#include "app/games/halloween/classic/nightscene.h"

#include "app/games/halloween/classic/houseitem.h"
#include "app/scene/bubble.h"
#include "app/scene/flourish.h"
#include "app/widgets/theme.h"
#include "model/halloween/displaynames.h"
#include "model/rules/halloween/classic.h"
#include "resources/drawing/sprites.h"

#include "app/games/halloween/visit/visitshow.h"

namespace puertas::halloween {
namespace {

constexpr QSizeF streetCell(100, 60);
constexpr qreal horizon = 360;
constexpr QRectF streetRect(0, 0, 1000, 720);

constexpr qreal bubbleDepth = 6000;

QPointF feetAt(Cell cell)
{
    return {(cell.x + 0.5) * streetCell.width(), streetRect.bottom() - (cell.y + 0.2) * streetCell.height()};
}

} // namespace

QRectF NightScene::originRect()
{
    return {streetRect.bottomLeft() - QPointF(0, streetCell.height()), streetCell};
}

NightScene::NightScene(const Night& night)
    : QGraphicsScene(streetRect), m_night(night), m_house(new HouseItem(night.house())),
      m_pointer(new SpriteItem("pointer.png")), m_greeting(new Bubble(27, 400, Qt::AlignCenter)),
      m_details(new Bubble(23, 520, Qt::AlignLeft))
{
    m_house->setPos(560, 0);
    addItem(m_house);
    for (const Kid* kid : night.kids())
        observe(*kid);
    markControlled();

    m_greeting->setObjectName("greeting");
    m_greeting->setPos(m_house->doorway().topLeft() + QPointF(8, 112));
    m_details->setObjectName("houseDetails");
    m_details->setPos(m_house->pos() + QPointF(40, 118));
    m_details->say([this] { return houseDetails(); });
    for (Bubble* bubble : {m_greeting, m_details}) {
        bubble->setZValue(bubbleDepth);
        addItem(bubble);
    }

    connect(m_house, &HouseItem::hovered, this, &NightScene::showDetails);
    connect(m_house, &HouseItem::doorClosed, m_greeting, [this] { m_greeting->hide(); });
    connect(&night.house(), &House::changed, m_details, &Bubble::refresh);
    connect(&night.house(), &House::visited, this, &NightScene::showVisit);
    connect(&night, &Night::controlChanged, this, &NightScene::markControlled);
    connect(&night, &Night::stepRefused, this, [this](Direction direction) {
        m_kids.at(&m_night.controlled())->bump({0, direction == Direction::Up ? -12.0 : 12.0});
    });
}

void NightScene::observe(const Kid& kid)
{
    // Rolo stands a little aside and in front, so that he shows when he shares a cell.
    const QPointF aside = kid.id() == KidId::Rolo ? QPointF(-14, 4) : QPointF(10, 0);
    SpriteItem* item = m_kids[&kid] =
        addKid(*this, kid, streetRect.width(), [aside](Cell cell) { return feetAt(cell) + aside; });
    connect(&kid, &Kid::moved, this, &NightScene::placePointer);
    connect(&kid, &Kid::imageChanged, item, [this, item] {
        flourish::ripple(*this, item->pos() - QPointF(0, 50), Theme::text);
        m_details->refresh();
    });
}

QStringList NightScene::candyOffers() const
{
    const House& house = m_night.house();
    const auto candyFor = [&](const Kid& kid) {
        return house.household().spare(
            couldGet(kid.id(), m_night.state().worn, house.nextResident().id(), house.household()));
    };
    //: In the house's details. %n is what Tito, a boy, would get by visiting now.
    return {tr("Tito conseguiría %n caramelo(s).", nullptr, candyFor(m_night.tito())),
            //: In the house's details. %n is what Juanita, a girl, would get by visiting now.
            tr("Juanita conseguiría %n caramelo(s).", nullptr, candyFor(m_night.juanita())),
            //: %n is a number of candies. Rolo is a boy who never asks for any.
            tr("Rolo conseguiría %n, si pidiera.", nullptr, candyFor(m_night.rolo()))};
}

QString NightScene::houseDetails() const
{
    const House& house = m_night.house();
    //: All: %1 is the house's chaos score, which the kids' visits raise.
    const QString chaos = house.chaos() < 0            ? tr("Caos: %1. La casa está reluciente.")
                          : house.household().isTidy() ? tr("Caos: %1. La casa está en orden.")
                                                       : tr("Caos: %1. La casa es un lío.");
    //: %n is the candy that the house still has to give out.
    const QStringList state{tr("Queda(n) %n caramelo(s).", nullptr, house.candy()), chaos.arg(house.chaos()),
                            //: %1 is the name of the resident who will open the door next, such as Azucena.
                            tr("La próxima vez abre %1.").arg(displayName(house.nextResident().id()))};
    return (state + candyOffers()).join('\n');
}

bool NightScene::areDetailsShown() const
{
    return m_details->isVisible();
}

void NightScene::showDetails(bool shown)
{
    m_details->setVisible(shown);
}

void NightScene::showVisit(const Visit& visit)
{
    m_greeting->say([greeting = visit.greeting] { return spoken(greeting); });
    m_greeting->show();

    showTreats(*this, m_house->doorway().center(), feetAt(classic::door) - QPointF(26, 24), visit);
}

void NightScene::markControlled()
{
    SpriteItem* kid = m_kids.at(&m_night.controlled());
    m_pointer->setParentItem(kid);
    kid->bump({0, -14});
    placePointer();
}

/// Above the kid's head, except where it would hide whoever opens the door.
void NightScene::placePointer()
{
    const bool isAtDoor = m_night.controlled().position() == classic::door;
    m_pointer->setPos(isAtDoor ? QPointF(72, -60) : QPointF(0, -130));
    m_pointer->setRotation(isAtDoor ? 90 : 0);
}

void NightScene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    QLinearGradient sky(0, 0, 0, horizon);
    sky.setColorAt(0, nightTheme.deep);
    sky.setColorAt(1, QColor(0x5a, 0x35, 0x85));
    painter->fillRect(exposed, sky);
    sprites::draw(*painter, "moon.png", QPointF(110, 30));
    sprites::tile(*painter, "street-skyline.png", QRectF(exposed.left(), 0, exposed.width(), horizon), {});
    sprites::tile(*painter, "street-ground.png",
                  QRectF(exposed.left(), horizon, exposed.width(), streetRect.bottom() - horizon), {});

    // What lies outside the ten columns is in shadow, since no one can stand there.
    const QColor shadow(20, 12, 44, 130);
    painter->fillRect(exposed & QRectF(-exposed.width(), horizon, exposed.width(), horizon), shadow);
    painter->fillRect(exposed & QRectF(streetRect.right(), horizon, exposed.width(), horizon), shadow);
    painter->fillRect(exposed &
                          QRectF(exposed.left(), streetRect.bottom(), exposed.width(), exposed.bottom()),
                      nightTheme.deep);
}

} // namespace puertas::halloween
