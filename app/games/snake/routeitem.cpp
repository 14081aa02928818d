#include "app/games/snake/routeitem.h"

#include "app/widgets/arrow.h"
#include "app/widgets/theme.h"
#include "model/snake/character.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/proppainting.h"

namespace puertas::snake {
namespace {

constexpr qreal foreseenOpacity = 0.7;

} // namespace

Polylines linesOf(const Route& route)
{
    const auto cellAfter = [&route](int turns) { return route.states()[turns].situation.snake; };
    Polylines lines{QPolygonF({rectOf(cellAfter(0)).center()})};
    for (int turn = 0; turn < route.length(); ++turn) {
        const Cell target = route.moves()[turn].targetFrom(cellAfter(turn));
        lines.back() << rectOf(target).center();
        if (target != cellAfter(turn + 1))
            lines.emplace_back() << rectOf(cellAfter(turn + 1)).center();
    }
    return lines;
}

RouteItem::RouteItem(const Board& board) : m_board(board)
{
    setObjectName("route");
    setAcceptedMouseButtons(Qt::NoButton);
}

void RouteItem::showRoute(const Route& route, Detail detail)
{
    if (route.length() == 0)
        return clear();
    m_route = route;
    m_detail = detail;
    update();
}

void RouteItem::clear()
{
    if (std::exchange(m_route, {}))
        update();
}

QRectF RouteItem::boundingRect() const
{
    return boundsOf(m_board.tiles) + rimMargins;
}

void RouteItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    if (!m_route)
        return;
    Polylines lines = linesOf(*m_route);
    lines.front()[0] = QLineF(lines.front()[0], lines.front()[1]).pointAt(0.45); // Clear of his face.

    const bool isCaught = m_route->end().status == Status::Captured;
    const QColor color = isCaught ? Theme::danger : Theme::text;
    paintWay(*painter, lines, color, 4);
    if (hasGhosts())
        return paintGhosts(*painter);
    for (const auto& [radius, ink] : {std::pair(13, Theme::ink), {9, color}})
        paintArrowhead(*painter, lines.back().last(), radius, *m_route->moves().back().direction, ink);
}

void RouteItem::paintGhost(QPainter& painter, const QString& sprite, const Locate& locate) const
{
    QPolygonF trail;
    for (const State& state : m_route->states())
        if (const std::optional<Cell> cell = locate(state); cell && !trail.endsWith(rectOf(*cell).center()))
            trail << rectOf(*cell).center();
    if (trail.size() < 2)
        return;
    painter.setPen(QPen(QColor(255, 170, 140), 4, Qt::DotLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(trail);
    sprites::draw(painter, sprite, rectOf(cellAt(trail.last())));
}

void RouteItem::paintGates(QPainter& painter) const
{
    const State& start = m_route->states().front();
    const Field now{m_board, start.situation, start.guards};
    for (const Wire& wire : wiresOf(m_board.props))
        if (m_route->field().isTaken(wire.plate) && !now.isTaken(wire.plate))
            paintWire(painter, wire, 1);
    for (const PlacedProp& placed : m_board.props.all()) {
        const bool isClosed = m_route->field().hasClosedGateAt(placed.cell);
        if (placed.prop != Prop::Gate || isClosed == now.hasClosedGateAt(placed.cell))
            continue;
        if (!isClosed)
            painter.fillRect(rectOf(placed.cell), QColor(0x7d, 0xf5, 0xa8));
        paintGate(painter, placed.cell, isClosed ? 0 : 1);
    }
}

void RouteItem::paintGhosts(QPainter& painter) const
{
    const Situation& start = m_route->states().front().situation;
    const Situation& end = m_route->end();
    painter.setOpacity(foreseenOpacity);
    paintGates(painter);
    if (end.charge && end.charge != start.charge)
        sprites::draw(painter, "c4-armed.png", rectOf(*end.charge));
    for (int crate = 0; crate < end.crates.size(); ++crate)
        if (end.crates[crate] != start.crates[crate])
            sprites::draw(painter, spriteOf(Prop::Crate), rectOf(end.crates[crate]));
    for (std::size_t guard = 0; guard < m_board.laps.size(); ++guard)
        paintGhost(painter, imageOf(dutyOf(m_board.laps[guard].size())),
                   [guard](const State& state) { return state.guards[guard].cell; });
    for (int dog = 0; dog < end.dogs.size(); ++dog)
        paintGhost(painter, spriteOf(Prop::Dog),
                   [dog](const State& state) { return state.situation.dogs[dog]; });
    if (end.metalGear)
        paintGhost(painter, spriteOf(Piece::MetalGear),
                   [](const State& state) { return state.situation.metalGear; });
    for (auto after = std::next(m_route->states().begin()); after != m_route->states().end(); ++after)
        if (const Situation& before = std::prev(after)->situation; after->situation.armor < before.armor)
            sprites::draw(painter, "blast.png", rectOf(before.nextBlast()));
    sprites::draw(painter, spriteOfSnake(end.status), rectOf(end.snake));

    painter.setOpacity(1);
    if (end.status == Status::Captured)
        for (const Watcher& watcher : m_route->field().watchersOfSnake())
            paintAlert(painter, watcher.cell);
}

} // namespace puertas::snake
