#pragma once

#include "model/halloween/outing.h"
#include "model/halloween/stakes.h"
#include <QGraphicsObject>
#include <QTimer>

namespace puertas {
class DoorLeaf;
class SpriteItem;
} // namespace puertas

namespace puertas::halloween {

/// One of a street's houses, with its sign. Whoever opens stands in the door for a moment.
class HomeItem : public QGraphicsObject {
    Q_OBJECT

public:
    HomeItem(const Outing& outing, int index, Stakes stakes);

    void setLookedAt(bool isLookedAt);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const HouseSpec& house() const { return m_house.spec(); }
    void open(const Resident& resident);

    const Outing& m_outing;
    const House& m_house;
    int m_index;
    Stakes m_stakes;
    bool m_isLookedAt = false;
    SpriteItem* m_resident;
    DoorLeaf* m_door;
    QTimer m_openTime;
};

} // namespace puertas::halloween
