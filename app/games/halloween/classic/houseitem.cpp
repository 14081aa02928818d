#include "app/games/halloween/classic/houseitem.h"

namespace puertas::halloween {
namespace {

constexpr QPointF doorwayCorner(245, 175);
constexpr int houseLayers = 3;
constexpr int swingTime = 180;

} // namespace

HouseItem::HouseItem(const House& house) : SpriteItem("house.png", Anchor::TopLeft), m_house(house)
{
    for (int layer = 1; layer <= houseLayers; ++layer)
        m_lights.push_back(new SpriteItem(QString("house-lights-%1.png").arg(layer), Anchor::TopLeft, this));
    for (int layer = 1; layer <= houseLayers; ++layer)
        m_mess.push_back(new SpriteItem(QString("house-mess-%1.png").arg(layer), Anchor::TopLeft, this));
    auto* hall = new SpriteItem("house-doorway.png", Anchor::TopLeft, this);
    hall->setPos(doorwayCorner);
    m_resident = new SpriteItem("azucena.png", Anchor::TopLeft, hall);
    m_door = new DoorLeaf("house-door.png", 0, hall);
    setAcceptHoverEvents(true);

    m_openTime.setSingleShot(true);
    m_openTime.setInterval(2400);
    m_openTime.callOnTimeout(this, [this] {
        m_door->close(swingTime);
        emit doorClosed();
    });
    connect(&house, &House::changed, this, &HouseItem::showState);
    for (const Resident* resident : house.residents())
        connect(resident, &Resident::opened, this, [this, resident] { open(*resident); });
    showState();
}

QRectF HouseItem::doorway() const
{
    return m_resident->sceneBoundingRect();
}

void HouseItem::showState()
{
    const std::array<bool, houseLayers> messy{!m_house.household().isTidy(),
                                              m_house.chaos() > Household::bearableChaos / 2,
                                              m_house.chaos() > Household::bearableChaos * 3 / 4};
    for (int layer = 0; layer < houseLayers; ++layer) {
        m_lights[layer]->setVisible(m_house.candy() > layer * Household::startingCandy / houseLayers);
        m_mess[layer]->setVisible(messy[layer]);
    }
}

void HouseItem::open(const Resident& resident)
{
    m_resident->setSprite(resident.image());
    m_resident->bump({0, -8});
    m_door->open(swingTime);
    if (m_house.household().isFunOver())
        m_openTime.stop(); // The last words stay.
    else
        m_openTime.start();
}

} // namespace puertas::halloween
