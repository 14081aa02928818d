#pragma once

#include "app/scene/spriteitem.h"
#include "model/snake/mission.h"

/// What lies on the floor of a mission, as items that follow it.
namespace puertas::snake {

/// A key, a C4, a cracked wall or the exit, as whatever has become of it.
class EntityItem final : public SpriteItem {
public:
    EntityItem(const Mission& mission, Cell cell);
};

/// The planted C4.
class ChargeItem final : public SpriteItem {
public:
    explicit ChargeItem(const Mission& mission);
};

/// The stripes on the cells where Snake would be seen and, once he is, the red between him and who saw him.
class DangerItem final : public QGraphicsObject {
    Q_OBJECT

public:
    explicit DangerItem(const Mission& mission);

    /// Marks the danger of moves that plant a charge, until the next turn.
    void setPlanting(bool planting);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const Mission& m_mission;
    std::vector<Cell> m_marked;
};

} // namespace puertas::snake
