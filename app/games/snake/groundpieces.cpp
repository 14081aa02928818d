#include "app/games/snake/groundpieces.h"

#include "app/games/snake/depth.h"
#include "app/scene/traceitem.h"
#include "app/widgets/arrow.h"
#include "app/widgets/theme.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/sprites.h"

#include <QStyleOptionGraphicsItem>

namespace puertas::snake {

EntityItem::EntityItem(Staging& staging, Cell cell, qreal depth)
    : SpriteItem(spriteOf(Piece::Floor), Anchor::TopLeft)
{
    setPos(rectOf(cell).topLeft());
    staging.follow({Beat::SetOff, Beat::Result}, this, [this, &staging, cell, depth] {
        const bool isCovered = staging.field().hasEnemyAt(cell);
        setScale(isCovered ? 0.45 : 1);
        setZValue(isCovered ? qreal(Depth::Lockers) : depth);
        const QString sprite = spriteAt(cell, staging.board(), staging.situation());
        setVisible(!sprite.isEmpty());
        if (isVisible())
            setSprite(sprite);
    });
}

ChargeItem::ChargeItem(Staging& staging) : SpriteItem("c4-armed.png", Anchor::TopLeft)
{
    setObjectName("charge");
    staging.follow({Beat::Snake, Beat::Result}, this, [this, &staging] {
        const std::optional<Cell> charge = staging.situation().charge;
        setVisible(charge.has_value());
        if (charge)
            setPos(rectOf(*charge).topLeft());
    });
}

DangerItem::DangerItem(const Board& board) : m_board(board)
{
    setObjectName("danger");
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
}

void DangerItem::mark(const State& state, bool planting)
{
    std::vector<Cell> marked = dangerousCells(m_board, state, planting);
    // A guard says enough about its own cell, and is easier to see without red behind it.
    Cells guarded;
    for (const GuardState& guard : state.guards)
        guarded.insert(guard.cell);
    std::erase_if(marked, [&](Cell cell) { return guarded.contains(cell); });

    std::vector<Cell> changed;
    std::ranges::set_symmetric_difference(m_marked, marked, std::back_inserter(changed));
    if (!changed.empty())
        update(boundsOf(Area::around(changed)));
    m_marked = std::move(marked);
}

QRectF DangerItem::boundingRect() const
{
    return boundsOf(m_board.tiles);
}

void DangerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*)
{
    for (const Cell cell : m_marked)
        if (rectOf(cell).intersects(option->exposedRect))
            sprites::draw(*painter, "danger.png", rectOf(cell));
}

SightingItem::SightingItem(Staging& staging) : m_board(staging.board())
{
    setObjectName("sighting");
    setAcceptedMouseButtons(Qt::NoButton);
    staging.follow({Beat::Snake}, this, [this] { hide(); });
    staging.follow({Beat::Result}, this, [this, &staging] {
        m_snake = staging.situation().snake;
        m_watchers =
            staging.situation().status == Status::Captured ? staging.field().watchersOfSnake() : Watchers();
        setVisible(!m_watchers.empty());
        m_dawning.run(isVisible() ? 200 : 0, [this](qreal share) {
            m_shown = share;
            update();
        });
    });
}

QRectF SightingItem::boundingRect() const
{
    return boundsOf(m_board.tiles) + rimMargins;
}

void SightingItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    constexpr QColor alarm(0xff, 0x4d, 0x57);
    QPainterPath lit;
    for (const Watcher& watcher : m_watchers) {
        QPainterPath between;
        between.addRoundedRect((rectOf(watcher.cell) | rectOf(m_snake)) + (QMarginsF() + 3), 14, 14);
        lit |= between;
    }
    QPainterPath dark = lit;
    dark.addRect(boundsOf(m_board.tiles) + outerWall);
    painter->setOpacity(m_shown);
    painter->fillPath(dark, QColor(12, 6, 24, 130));
    painter->strokePath(lit, QPen(alarm, 4));
    for (const Watcher& watcher : m_watchers) {
        const Direction way = directionFrom(watcher.cell, m_snake);
        const QLineF sight(rectOf(watcher.cell).center() + offsetToward(way, 0.32),
                           rectOf(m_snake).center() - offsetToward(way, 0.42));
        paintWay(*painter, {QPolygonF({sight.p1(), sight.pointAt(m_shown)})}, alarm, 5);
        paintArrowhead(*painter, sight.pointAt(m_shown), 12, way, Theme::ink);
        paintArrowhead(*painter, sight.pointAt(m_shown), 8, way, alarm);
        paintAlert(*painter, watcher.cell);
    }
}

} // namespace puertas::snake
