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
    staging.follow({Beat::SetOff, Beat::Enemies}, this, [this] { refresh(); });
}

void PlanningItem::setStudying(bool isStudying)
{
    m_isStudying = isStudying;
    refresh();
}

void PlanningItem::foresee(const std::optional<State>& state)
{
    m_foreseen = state;
    refresh();
}

Field PlanningItem::field() const
{
    const State& state = m_foreseen ? *m_foreseen : m_staging.state();
    return {m_staging.board(), state.situation, state.guards};
}

bool PlanningItem::showsEarshot() const
{
    return field().mayBlast() || (m_isStudying && field().hasSomethingToBlast());
}

void PlanningItem::refresh()
{
    const Field shown = field();
    const Cells smelt = smeltCells(shown);
    std::vector<Cell> cells(smelt.begin(), smelt.end());
    for (const Camera& camera : shown.board.props.cameras)
        std::ranges::copy(cellsEverSeenBy(shown.board, camera), std::back_inserter(cells));
    const QRectF extent = showsEarshot() || m_isStudying ? boundingRect()
                          : cells.empty()                ? QRectF()
                                                         : boundsOf(Area::around(cells));
    if (const QRectF outdated = std::exchange(m_extent, extent) | extent; !outdated.isNull())
        update(outdated);
}

QRectF PlanningItem::boundingRect() const
{
    return boundsOf(m_staging.board().tiles);
}

void PlanningItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*)
{
    if (m_staging.situation().status == Status::Won)
        return;
    const Field field = this->field();
    for (const Cell cell : smeltCells(field))
        if (rectOf(cell).intersects(option->exposedRect))
            sprites::draw(*painter, "scent.png", rectOf(cell));

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setClipRect(boundingRect(), Qt::IntersectClip);
    if (showsEarshot())
        for (const GuardState& guard : field.guards)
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
