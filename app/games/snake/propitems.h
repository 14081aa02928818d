#pragma once

#include "app/games/snake/staging.h"
#include "app/scene/spriteitem.h"
#include "resources/drawing/proppainting.h"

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
    GateItem(Staging& staging, const PlacedProp& placed);

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    bool m_isClosed;
    qreal m_openness;
    Tween m_slide;
};

/// It lights up from its plate, while something is on that.
class WireItem final : public QGraphicsObject {
    Q_OBJECT

public:
    WireItem(Staging& staging, const Wire& wire);

    bool isLit() const { return m_isLit; }

    QRectF boundingRect() const override { return m_wire.bounds(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Wire m_wire;
    bool m_isLit;
    qreal m_litShare;
    Tween m_spark;
};

class CameraItem final : public CellItem {
public:
    CameraItem(Staging& staging, const PlacedProp& placed);

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    qreal m_degrees = 0;
    bool m_isOn = false;
    Tween m_sweep;
};

/// A plate, a locker or a duct's end, which may look different while something is on it.
class FixtureItem final : public SpriteItem {
public:
    FixtureItem(Staging& staging, const PlacedProp& placed, const QString& spriteWhenTaken);
};

/// It slides with Snake, and drops as it comes on a plate.
class CrateItem final : public SpriteItem {
public:
    CrateItem(Staging& staging, int crate);
};

} // namespace puertas::snake
