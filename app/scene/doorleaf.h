#pragma once

#include "app/scene/spriteitem.h"

namespace puertas {

/// A door that swings on a hinge at its left.
class DoorLeaf : public SpriteItem {
public:
    DoorLeaf(const QString& sprite, qreal hingeX, QGraphicsItem* parent = nullptr)
        : SpriteItem(sprite, Anchor::TopLeft, parent), m_hingeX(hingeX)
    {
    }

    void open(int milliseconds) { swingTo(1, milliseconds); }
    void close(int milliseconds) { swingTo(0, milliseconds); }

    /// Is open at once, and shuts after a moment.
    void letOut(int milliseconds)
    {
        m_swing.run(
            milliseconds, [this](qreal t) { setOpenness(1 - t); }, QEasingCurve::InCubic);
    }

private:
    void swingTo(qreal target, int milliseconds)
    {
        m_swing.run(
            milliseconds,
            [this, from = m_openness, target](qreal t) { setOpenness(from + (target - from) * t); },
            QEasingCurve::OutQuad);
    }

    void setOpenness(qreal openness)
    {
        m_openness = openness;
        setTransform(
            QTransform::fromTranslate(m_hingeX, 0).scale(1 - 0.88 * openness, 1).translate(-m_hingeX, 0));
    }

    qreal m_hingeX;
    qreal m_openness = 0;
    Tween m_swing;
};

} // namespace puertas
