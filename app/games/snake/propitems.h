#pragma once

#include "app/scene/spriteitem.h"
#include "model/snake/mission.h"

/// A mission's props, as items that follow it.
namespace puertas::snake {

/// Something painted on one cell for good.
class CellItem : public QGraphicsObject {
public:
    explicit CellItem(const PlacedProp& placed) : m_placed(placed) {}

    QRectF boundingRect() const override;

protected:
    const PlacedProp& placed() const { return m_placed; }

private:
    PlacedProp m_placed;
};

class EmblemItem final : public CellItem {
public:
    using CellItem::CellItem;

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;
};

class GateItem final : public CellItem {
public:
    GateItem(const Mission& mission, const PlacedProp& placed);

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    bool m_isClosed;
    qreal m_openness;
    Tween m_slide;
};

class CameraItem final : public CellItem {
public:
    CameraItem(const Mission& mission, const PlacedProp& placed);

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    qreal m_degrees = 0;
    bool m_isOn = false;
    Tween m_sweep;
};

/// A plate, a locker or a duct's end, which may look different while something is on it.
class FixtureItem final : public SpriteItem {
public:
    FixtureItem(const Mission& mission, const PlacedProp& placed, const QString& spriteWhenTaken);
};

class CrateItem final : public SpriteItem {
public:
    CrateItem(const Mission& mission, int crate, int slideTime);
};

} // namespace puertas::snake
