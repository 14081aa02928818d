#include "app/games/halloween/street/homeitem.h"

#include "app/scene/doorleaf.h"
#include "app/widgets/theme.h"
#include "resources/drawing/streetpainting.h"
#include "resources/language/wording.h"

namespace puertas::halloween {

namespace {

constexpr int homeSwingTime = 180;

} // namespace

HomeItem::HomeItem(const Outing& outing, int index, Stakes stakes)
    : m_outing(outing), m_house(outing.neighbourhood().house(index)), m_index(index), m_stakes(stakes)
{
    setAcceptedMouseButtons(Qt::NoButton);
    auto* hall = new SpriteItem("house-doorway.png", SpriteItem::Anchor::TopLeft, this);
    hall->setPos(doorwayOf(house()).topLeft());
    hall->setScale(doorwayOf(house()).width() / hall->boundingRect().width());
    m_resident = new SpriteItem(m_house.nextResident().image(), SpriteItem::Anchor::TopLeft, hall);
    m_door = new DoorLeaf("house-door.png", 0, hall);

    m_openTime.setSingleShot(true);
    m_openTime.setInterval(1800);
    m_openTime.callOnTimeout(this, [this] { m_door->close(homeSwingTime); });
    const auto showState = [this] { update(); };
    connect(&m_house, &House::changed, this, showState);
    for (const Kid* kid : outing.neighbourhood().kids()) // The sign says what each would get.
        connect(kid, &Kid::imageChanged, this, showState);
    for (const Resident* resident : m_house.residents())
        connect(resident, &Resident::opened, this, [this, resident] { open(*resident); });
    bindText(this, showState);
}

void HomeItem::setLookedAt(bool isLookedAt)
{
    m_isLookedAt = isLookedAt;
    update();
}

void HomeItem::open(const Resident& resident)
{
    m_resident->setSprite(resident.image());
    m_resident->bump({0, -8});
    m_door->open(homeSwingTime);
    m_openTime.start();
}

QRectF HomeItem::boundingRect() const
{
    return (frontOf(house()) | signOf(house())).adjusted(-4, -4, 4, 0);
}

void HomeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    paintHouse(*painter, m_outing.street(), m_index, m_house.state());
    paintSign(*painter, house(), m_house.state(), m_outing.state().worn, m_stakes);
    if (m_isLookedAt) {
        painter->setPen(QPen(nightTheme.accent, 4));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(signOf(house(), m_stakes), 18, 18);
    }
}

} // namespace puertas::halloween
