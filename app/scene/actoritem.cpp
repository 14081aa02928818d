#include "app/scene/actoritem.h"

#include "resources/drawing/hatpainting.h"
#include "resources/drawing/sprites.h"

#include <numbers>

namespace puertas {

ActorItem::ActorItem(const QString& sprite, Anchor anchor) : SpriteItem(sprite, anchor) {}

void ActorItem::face(Direction direction)
{
    m_facing = direction;
    update();
}

void ActorItem::setPose(const QString& pose)
{
    if (std::exchange(m_pose, pose) != pose)
        update();
}

QString ActorItem::picture() const
{
    static const QStringList posesByFacing{"back", "side", "front", "side"};
    return sprites::posed(sprite(), m_pose.isEmpty() ? posesByFacing[int(m_facing)] : m_pose);
}

void ActorItem::walkTo(QPointF position, int milliseconds, qreal hop)
{
    const QPointF way = position - pos();
    if (std::abs(way.x()) > std::abs(way.y()))
        face(way.x() > 0 ? Direction::Right : Direction::Left);
    else if (!way.isNull())
        face(way.y() > 0 ? Direction::Down : Direction::Up);
    glideTo(position, milliseconds, hop);
    rock(milliseconds, 7 * std::exchange(m_stride, -m_stride), 1);
}

void ActorItem::stagger()
{
    rock(700, 18, 6);
}

void ActorItem::cheer()
{
    rock(900, 8, 3, pictureRect().height() / 4);
}

void ActorItem::rock(int milliseconds, qreal degrees, int swings, qreal hop)
{
    m_rocking.run(milliseconds, [=, this](qreal t) {
        const qreal swing = t < 1 ? std::sin(t * swings * std::numbers::pi) * (1 - t / 2) : 0;
        prepareGeometryChange();
        m_tilt = degrees * swing;
        m_lift = hop * std::abs(swing);
    });
}

void ActorItem::stir()
{
    constexpr int breaths = 12;
    constexpr int breathTime = 2200;
    if (m_breathing.state() == Tween::Running && m_breathing.currentValue().toReal() < 0.5)
        return;
    const qreal phase = x() / 100 + y() / 170; // So that a crowd is not in step.
    m_breathing.run(breaths * breathTime, [this, phase](qreal t) {
        const int breath = t < 1 ? qRound(1 + std::sin(2 * std::numbers::pi * (breaths * t + phase))) : 0;
        if (std::exchange(m_breath, breath) != breath)
            update();
    });
}

QRectF ActorItem::boundingRect() const
{
    const qreal room = pictureRect().height() * (m_tilt == 0 ? 0.06 : 0.3);
    const QRectF body = SpriteItem::boundingRect();
    return body.united(hatRectOn(sprite(), body)).translated(0, -m_lift) + (QMarginsF() + room);
}

void ActorItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    const QPointF feet(pictureRect().center().x(), pictureRect().bottom());
    painter->translate(feet + lean() - QPointF(0, m_lift));
    painter->rotate(m_tilt);
    painter->scale(m_facing == Direction::Left ? -1 : 1, 1 + 0.02 * m_breath);
    sprites::draw(*painter, picture(), pictureRect().translated(-feet));
    paintHat(*painter, sprite(), pictureRect().translated(-feet));
}

} // namespace puertas
