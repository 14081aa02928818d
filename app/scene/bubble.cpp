#include "app/scene/bubble.h"

#include "app/widgets/theme.h"

#include <QPainter>

namespace puertas {

Bubble::Bubble(int pixelSize, qreal widest, Qt::Alignment alignment)
    : m_font(gameFont(pixelSize)), m_widest(widest), m_flags(int(alignment) | Qt::TextWordWrap)
{
    hide();
    bindText(this, [this] { refresh(); });
}

void Bubble::say(Text text)
{
    m_text = std::move(text);
    refresh();
}

void Bubble::refresh()
{
    constexpr qreal tail = 34;
    constexpr qreal padding = 16;
    prepareGeometryChange();
    m_words = m_text();
    if (m_words.isEmpty())
        return;
    m_wordsRect =
        QFontMetricsF(m_font).boundingRect({0, 0, m_widest, 0}, m_flags, m_words).adjusted(0, 0, 4, 0);
    m_wordsRect.moveCenter({});
    m_wordsRect.moveRight(-tail - padding);

    QPainterPath body;
    body.addRoundedRect(m_wordsRect.adjusted(-padding, -padding, padding, padding), 20, 20);
    QPainterPath point;
    point.addPolygon(QPolygonF({{0, 6}, {-tail - 4, -14}, {-tail - 4, 12}}));
    m_outline = body.united(point);
}

QRectF Bubble::boundingRect() const
{
    return m_outline.boundingRect().adjusted(-3, -3, 3, 3);
}

void Bubble::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    painter->setPen(QPen(Theme::ink, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->setBrush(Theme::text);
    painter->drawPath(m_outline);
    painter->setFont(m_font);
    painter->drawText(m_wordsRect, m_flags | Qt::TextDontClip, m_words);
}

} // namespace puertas
