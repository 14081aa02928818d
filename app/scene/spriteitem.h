#pragma once

#include "app/scene/tween.h"

#include <QGraphicsObject>

namespace puertas {

inline constexpr qreal ghostOpacity = 0.45;

/// A sprite in a scene, which can glide from place to place.
class SpriteItem : public QGraphicsObject {
    Q_OBJECT

public:
    /// Which point of the picture is at the item's position.
    enum class Anchor { TopLeft, Centre, Feet };

    explicit SpriteItem(const QString& sprite, Anchor anchor = Anchor::Centre,
                        QGraphicsItem* parent = nullptr);

    const QString& sprite() const { return m_sprite; }
    void setSprite(const QString& sprite);

    /// Ends any glide.
    void jumpTo(QPointF position);
    /// With a hop of some height on the way. The hop moves the picture only, so a camera can follow the item.
    void glideTo(QPointF position, int milliseconds, qreal hop = 0);
    /// Leans that way and comes back, as when walking into something.
    void bump(QPointF way);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    const QRectF& pictureRect() const { return m_rect; }
    QPointF lean() const { return m_lean; }

private:
    void setLean(QPointF lean);

    QString m_sprite;
    Anchor m_anchor;
    QRectF m_rect;
    QPointF m_lean;
    Tween m_glide;
    Tween m_bump;
};

} // namespace puertas
