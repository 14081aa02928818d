#include "app/games/halloween/street/wayitem.h"

#include "app/scene/traceitem.h"
#include "app/widgets/arrow.h"
#include "app/widgets/theme.h"
#include "resources/drawing/streetgeometry.h"
#include <QPainter>

namespace puertas::halloween {

WayItem::WayItem(const Outing& outing) : m_outing(outing)
{
    setObjectName("way");
    setAcceptedMouseButtons(Qt::NoButton);
    connect(&outing, &Outing::changed, this, [this] { showSteps({}); });
    connect(&outing, &Outing::controlChanged, this, [this] { showSteps({}); });
}

void WayItem::showSteps(Steps steps)
{
    m_steps = std::move(steps);
    update();
}

QString WayItem::caption() const
{
    const StreetState& now = m_outing.state();
    //: A tag on a planned walk along the street. %n is its length in steps.
    const QString cost = tr("%n paso(s)", nullptr, int(m_steps.size()));
    //: %1 is a walk's length, such as "12 steps", which is more than the steps left.
    if (std::ssize(m_steps) > now.stepsLeft)
        return tr("%1: no llegás").arg(cost);
    const int gain = after(m_outing.street(), now, m_steps).haul() - now.haul();
    //: %1 is a walk's length, such as "5 steps", and %2 the number of candies it brings.
    return gain > 0 ? tr("%1: +%2").arg(cost).arg(gain) : cost;
}

QRectF WayItem::boundingRect() const
{
    return boundsOf(m_outing.street()).adjusted(-3, 0, 3, 0);
}

void WayItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    if (m_steps.empty())
        return;
    const KidId walker = m_steps.front().walker;
    const std::vector<QPolygonF> lines =
        linesOf(m_outing.street(), walker, m_outing.state().cellOf(walker), m_steps);
    const QColor color = std::ssize(m_steps) > m_outing.state().stepsLeft ? Theme::danger : Theme::text;
    paintWay(*painter, lines, color, 7);
    paintArrowhead(*painter, lines.back().last(), 23, m_steps.back().direction, Theme::ink);
    paintArrowhead(*painter, lines.back().last(), 18, m_steps.back().direction, color);
    paintCaption(*painter, lines.back().last());
}

void WayItem::paintCaption(QPainter& painter, QPointF end) const
{
    painter.setFont(gameFont(30));
    const QString words = caption();
    QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(words) + 32, 48);
    plate.moveCenter(end - QPointF(0, 58));
    const QRectF street = boundsOf(m_outing.street());
    plate.moveLeft(std::clamp(plate.left(), street.left(), street.right() - plate.width()));
    painter.setPen(QPen(Theme::ink, 4));
    painter.setBrush(Theme::text);
    painter.drawRoundedRect(plate, 16, 16);
    painter.drawText(plate, Qt::AlignCenter, words);
}

} // namespace puertas::halloween
