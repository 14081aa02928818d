#include "app/games/snake/planningitem.h"

#include "app/scene/spriteitem.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/proppainting.h"
#include "resources/drawing/sprites.h"

#include <QStyleOptionGraphicsItem>

namespace puertas::snake {

PlanningItem::PlanningItem(const Mission& mission) : m_mission(mission)
{
    setObjectName("planning");
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
    connect(&mission, &Mission::changed, this, [this] {
        m_previewed.reset();
        update();
    });
}

void PlanningItem::setStudying(bool isStudying)
{
    m_isStudying = isStudying;
    update();
}

void PlanningItem::preview(const std::optional<State>& next)
{
    if (std::exchange(m_previewed, next) != next)
        update();
}

QRectF PlanningItem::boundingRect() const
{
    return boundsOf(m_mission.board().tiles);
}

void PlanningItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*)
{
    if (m_mission.status() == Status::Won)
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setClipRect(boundingRect(), Qt::IntersectClip);
    for (const auto& dog : m_mission.dogs())
        paintScent(*painter, dog->position(), option->exposedRect);
    if (m_isStudying || m_mission.field().mayBlast())
        for (const GuardState& guard : m_mission.state().guards)
            paintEarshot(*painter, guard.cell, option->exposedRect);
    if (m_isStudying)
        paintRoutes(*painter, option->exposedRect);
    paintBeams(*painter);
    if (m_previewed)
        paintAnswer(*painter);
    painter->restore();
}

/// The next turn's are as things stand or, during a preview, as that move would leave them.
void PlanningItem::paintBeams(QPainter& painter) const
{
    const Field now = m_mission.field();
    const Field next = m_previewed ? Field{now.board, m_previewed->situation, m_previewed->guards} : now;
    snake::paintBeams(painter, now, next);
}

void PlanningItem::paintRoutes(QPainter& painter, const QRectF& exposed) const
{
    painter.setPen(QPen(QColor(255, 214, 170), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(painter.pen().color());
    for (const Lap& lap : m_mission.board().laps) {
        for (std::size_t i = 0; i < lap.size(); ++i) {
            const Cell next = lap[(i + 1) % lap.size()];
            if (!exposed.intersects(rectOf(lap[i]) | rectOf(next)))
                continue;
            painter.drawLine(rectOf(lap[i]).center(), rectOf(next).center());
            painter.drawEllipse(rectOf(lap[i]).center(), 5, 5);
        }
    }
}

void PlanningItem::paintAnswer(QPainter& painter) const
{
    const Situation& now = m_mission.state().situation;
    const Situation& next = m_previewed->situation;
    const auto paintIfMoved = [&](const QString& sprite, Cell from, Cell to) {
        if (from != to)
            sprites::draw(painter, sprite, rectOf(to));
    };
    painter.setOpacity(ghostOpacity + 0.15);
    for (int crate = 0; crate < now.crates.size(); ++crate)
        paintIfMoved(spriteOf(Prop::Crate), now.crates[crate], next.crates[crate]);
    for (int dog = 0; dog < now.dogs.size(); ++dog)
        paintIfMoved(spriteOf(Prop::Dog), now.dogs[dog], next.dogs[dog]);
    if (now.metalGear && next.metalGear)
        paintIfMoved(spriteOf(Piece::MetalGear), *now.metalGear, *next.metalGear);
    if (next.armor < now.armor)
        sprites::draw(painter, "blast.png", rectOf(now.charge.value_or(now.snake)));
    paintIfMoved(spriteOf(Piece::Snake), now.snake, next.snake);
}

} // namespace puertas::snake
