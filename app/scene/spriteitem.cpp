#include "app/scene/spriteitem.h"

#include "resources/drawing/sprites.h"

#include <numbers>

namespace puertas {

SpriteItem::SpriteItem(const QString& sprite, Anchor anchor, QGraphicsItem* parent)
    : QGraphicsObject(parent), m_anchor(anchor)
{
    setAcceptedMouseButtons(Qt::NoButton);
    setSprite(sprite);
}

void SpriteItem::setSprite(const QString& sprite)
{
    prepareGeometryChange();
    m_sprite = sprite;
    m_rect = {{}, sprites::sizeOf(sprite)};
    if (m_anchor != Anchor::TopLeft)
        m_rect.moveCenter({});
    if (m_anchor == Anchor::Feet)
        m_rect.moveBottom(3);
}

void SpriteItem::jumpTo(QPointF position)
{
    m_glide.stop();
    setLean({});
    setPos(position);
}

void SpriteItem::glideTo(QPointF position, int milliseconds, qreal hop)
{
    m_glide.run(milliseconds, [this, from = pos(), position, hop](qreal t) {
        setPos(from + (position - from) * t);
        setLean({0, -4 * hop * t * (1 - t)});
    });
}

void SpriteItem::bump(QPointF way)
{
    m_bump.run(160, [this, way](qreal t) { setLean(way * std::sin(t * std::numbers::pi)); });
}

QRectF SpriteItem::boundingRect() const
{
    return m_rect.translated(m_lean);
}

void SpriteItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    painter->translate(m_lean);
    sprites::draw(*painter, m_sprite, m_rect);
}

void SpriteItem::setLean(QPointF lean)
{
    prepareGeometryChange();
    m_lean = lean;
}

} // namespace puertas
