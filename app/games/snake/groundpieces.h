#pragma once

#include "app/games/snake/staging.h"
#include "app/scene/spriteitem.h"

/// What lies on the floor of a mission, as items that follow it.
namespace puertas::snake {

/// A key, a C4, a cracked wall or the exit, as whatever has become of it. Under an enemy, it shows in a
/// corner.
class EntityItem final : public SpriteItem {
public:
    EntityItem(Staging& staging, Cell cell, qreal depth);
};

/// The planted C4.
class ChargeItem final : public SpriteItem {
public:
    explicit ChargeItem(Staging& staging);
};

/// The stripes on the cells where Snake would be seen.
class DangerItem final : public QGraphicsObject {
    Q_OBJECT

public:
    explicit DangerItem(const Board& board);

    /// Marks the danger of the moves from some state, or of those that plant a charge.
    void mark(const State& state, bool planting);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const Board& m_board;
    std::vector<Cell> m_marked; ///< Sorted.
};

/// A capture: all goes dark but Snake and whoever saw him, with the line of sight between them.
class SightingItem final : public QGraphicsObject {
    Q_OBJECT

public:
    explicit SightingItem(Staging& staging);

    const Watchers& watchers() const { return m_watchers; }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const Board& m_board;
    Cell m_snake;
    Watchers m_watchers;
    qreal m_shown = 0;
    Tween m_dawning;
};

} // namespace puertas::snake
