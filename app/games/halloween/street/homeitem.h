#pragma once

#include "model/halloween/rounds/outing.h"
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
    HomeItem(const Outing& outing, int index);

    void setLookedAt(bool isLookedAt);
    void open(Host host);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const HouseSpec& house() const { return m_outing.street().houses[m_index]; }

    const Outing& m_outing;
    int m_index;
    bool m_isLookedAt = false;
    SpriteItem* m_host;
    DoorLeaf* m_door;
    QTimer m_openTime;
};

} // namespace puertas::halloween
