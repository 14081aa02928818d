#pragma once

#include "app/scene/doorleaf.h"
#include "model/halloween/house.h"

#include <QTimer>

namespace puertas::halloween {

/// The house: its windows go dark as the candy runs out, mess piles up with the chaos, and whoever opens
/// stands in the door.
class HouseItem : public SpriteItem {
    Q_OBJECT

public:
    explicit HouseItem(const House& house);

    /// In scene coordinates.
    QRectF doorway() const;

signals:
    void hovered(bool isOver);
    void doorClosed();

protected:
    void hoverEnterEvent(QGraphicsSceneHoverEvent*) override { emit hovered(true); }
    void hoverLeaveEvent(QGraphicsSceneHoverEvent*) override { emit hovered(false); }

private:
    void showState();
    void open(const Resident& resident);

    const House& m_house;
    std::vector<SpriteItem*> m_lights;
    std::vector<SpriteItem*> m_mess;
    SpriteItem* m_resident;
    DoorLeaf* m_door;
    QTimer m_openTime;
};

} // namespace puertas::halloween
