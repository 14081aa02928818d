#include "app/games/snake/groundpieces.h"

#include "resources/drawing/mappainting.h"
#include "resources/drawing/sprites.h"

#include <QStyleOptionGraphicsItem>

#include <set>

namespace puertas::snake {

EntityItem::EntityItem(const Mission& mission, Cell cell)
    : SpriteItem(spriteOf(Piece::Floor), Anchor::TopLeft)
{
    setPos(rectOf(cell).topLeft());
    const auto follow = [this, &mission, cell] {
        const QString sprite = spriteAt(cell, mission.board(), mission.state().situation);
        setVisible(!sprite.isEmpty());
        if (isVisible())
            setSprite(sprite);
    };
    connect(&mission, &Mission::changed, this, follow);
    follow();
}

ChargeItem::ChargeItem(const Mission& mission) : SpriteItem("c4-armed.png", Anchor::TopLeft)
{
    setObjectName("charge");
    const auto follow = [this, &mission] {
        const std::optional<Cell> charge = mission.state().situation.charge;
        setVisible(charge.has_value());
        if (charge)
            setPos(rectOf(*charge).topLeft());
    };
    connect(&mission, &Mission::changed, this, follow);
    follow();
}

DangerItem::DangerItem(const Mission& mission) : m_mission(mission)
{
    setObjectName("danger");
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
    connect(&mission, &Mission::changed, this, [this] { setPlanting(false); });
    setPlanting(false);
}

void DangerItem::setPlanting(bool planting)
{
    m_marked = m_mission.dangerousCells(planting);
    // A guard says enough about its own cell, and is easier to see without red behind it.
    std::set<Cell> guarded;
    for (const GuardState& guard : m_mission.state().guards)
        guarded.insert(guard.cell);
    std::erase_if(m_marked, [&](Cell cell) { return guarded.contains(cell); });
    update();
}

QRectF DangerItem::boundingRect() const
{
    return boundsOf(m_mission.board().tiles);
}

void DangerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*)
{
    for (const Cell cell : m_marked)
        if (rectOf(cell).intersects(option->exposedRect))
            sprites::draw(*painter, "danger.png", rectOf(cell));
    if (m_mission.status() == Status::Captured)
        for (const Watcher& watcher : m_mission.field().watchersOfSnake())
            painter->fillRect(rectOf(watcher.cell) | rectOf(m_mission.snake().position()),
                              QColor(255, 60, 60, 150));
}

} // namespace puertas::snake
