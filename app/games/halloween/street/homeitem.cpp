#include "app/games/halloween/street/homeitem.h"

#include "app/games/halloween/street/outingnarration.h"
#include "app/scene/doorleaf.h"
#include "app/widgets/theme.h"
#include "resources/drawing/streetpainting.h"

namespace puertas::halloween {

namespace {

constexpr int homeSwingTime = 180;

} // namespace

HomeItem::HomeItem(const Outing& outing, int index) : m_outing(outing), m_index(index)
{
    setAcceptedMouseButtons(Qt::NoButton);
    auto* hall = new SpriteItem("house-doorway.png", SpriteItem::Anchor::TopLeft, this);
    hall->setPos(doorwayOf(house()).topLeft());
    hall->setScale(doorwayOf(house()).width() / hall->boundingRect().width());
    m_host = new SpriteItem(spriteOf(house().rota.front()), SpriteItem::Anchor::TopLeft, hall);
    m_door = new DoorLeaf("house-door.png", 0, hall);

    m_openTime.setSingleShot(true);
    m_openTime.setInterval(1800);
    m_openTime.callOnTimeout(this, [this] { m_door->close(homeSwingTime); });
    const auto showState = [this] {
        setToolTip(plainTip(houseText(m_outing, m_index)()));
        update();
    };
    connect(&outing, &Outing::changed, this, showState);
    bindText(this, showState);
}

void HomeItem::setLookedAt(bool isLookedAt)
{
    m_isLookedAt = isLookedAt;
    update();
}

void HomeItem::open(Host host)
{
    m_host->setSprite(spriteOf(host));
    m_host->bump({0, -8});
    m_door->open(homeSwingTime);
    m_openTime.start();
}

QRectF HomeItem::boundingRect() const
{
    return (frontOf(house()) | signOf(house())).adjusted(0, -4, 0, 0);
}

void HomeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    const StreetState& state = m_outing.state();
    paintHouse(*painter, m_outing.street(), m_index, state.houses[m_index]);
    paintSign(*painter, house(), state.houses[m_index], state.worn);
    if (m_isLookedAt) {
        painter->setPen(QPen(nightTheme.accent, 4));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(signOf(house()), 18, 18);
    }
}

} // namespace puertas::halloween
