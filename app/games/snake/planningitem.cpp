#include "app/games/snake/planningitem.h"

#include "resources/drawing/mappainting.h"
#include "resources/drawing/proppainting.h"
#include "resources/drawing/sprites.h"

#include <QStyleOptionGraphicsItem>

namespace puertas::snake {

PlanningItem::PlanningItem(Staging& staging) : m_staging(staging)
{
    setObjectName("planning");
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
    staging.follow({Beat::Snake}, this, [this] { foresee({}); });
    staging.follow({Beat::SetOff, Beat::Enemies}, this, [this] { update(); });
}

void PlanningItem::setStudying(bool isStudying)
{
    m_isStudying = isStudying;
    update();
}

void PlanningItem::foresee(const std::optional<State>& state)
{
    if (std::exchange(m_foreseen, state) != state)
        update();
}

QRectF PlanningItem::boundingRect() const
{
    return boundsOf(m_staging.board().tiles);
}

void PlanningItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*)
{
    if (m_staging.situation().status == Status::Won)
        return;
    const State& state = m_foreseen ? *m_foreseen : m_staging.state();
    const Field field{m_staging.board(), state.situation, state.guards};
    for (const Cell cell : smeltCells(field))
        if (rectOf(cell).intersects(option->exposedRect))
            sprites::draw(*painter, "scent.png", rectOf(cell));

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setClipRect(boundingRect(), Qt::IntersectClip);
    if (field.mayBlast() || (m_isStudying && field.hasSomethingToBlast()))
        for (const GuardState& guard : state.guards)
            paintEarshot(*painter, guard.cell, option->exposedRect);
    if (m_isStudying)
        paintLaps(*painter, option->exposedRect);
    paintBeams(*painter, field);
    painter->restore();
}

void PlanningItem::paintLaps(QPainter& painter, const QRectF& exposed) const
{
    painter.setPen(QPen(QColor(255, 214, 170), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(painter.pen().color());
    for (const Lap& lap : m_staging.board().laps) {
        for (std::size_t i = 0; i < lap.size(); ++i) {
            const Cell next = lap[(i + 1) % lap.size()];
            if (!exposed.intersects(rectOf(lap[i]) | rectOf(next)))
                continue;
            painter.drawLine(rectOf(lap[i]).center(), rectOf(next).center());
            painter.drawEllipse(rectOf(lap[i]).center(), 5, 5);
        }
    }
}

} // namespace puertas::snake
