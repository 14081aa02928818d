#pragma once

#include "app/scene/spriteitem.h"
#include "model/rules/core/cell.h"

namespace puertas {

/// A sprite that is alive: it faces where it goes, breathes and reacts.
///
/// It uses whichever poses its sprite has. Any sprite is mirrored to face left, and rocks on its feet as it
/// walks. Breathing stops a while after it was last stirred, so that a game left open costs nothing.
class ActorItem : public SpriteItem {
    Q_OBJECT

public:
    explicit ActorItem(const QString& sprite, Anchor anchor = Anchor::Centre);

    Direction facing() const { return m_facing; }
    void face(Direction direction);
    /// Such as `caught`. With none, it is the one for the way that it faces.
    void setPose(const QString& pose);
    /// Its sprite, as it is posed.
    QString picture() const;

    /// Faces the way, and glides.
    void walkTo(QPointF position, int milliseconds, qreal hop);
    void stagger();
    void cheer();
    void stir();
    void keepStill() { m_breathing.stop(); }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void rock(int milliseconds, qreal degrees, int swings, qreal hop = 0);

    Direction m_facing = Direction::Down;
    QString m_pose;
    qreal m_tilt = 0;
    qreal m_lift = 0;
    int m_breath = 0; ///< In a few steps, since each height is a new picture to rasterise.
    qreal m_stride = 1;
    Tween m_rocking;
    Tween m_breathing;
};

} // namespace puertas
