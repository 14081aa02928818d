#include "editor/tower/linkpainting.h"

#include "editor/canvas/marks.h"
#include "resources/drawing/sprites.h"
#include "resources/drawing/towerpainting.h"

#include <QPainterPath>

namespace puertas::editor {
namespace {

// In pixels of the view.
constexpr qreal narrowestDoorWithLinks = 12;
constexpr qreal narrowestDoorWithTags = 24;

qreal doorPixels(const QPainter& painter)
{
    return painter.worldTransform().m11() * tower::doorWidth * tower::cellWidth;
}

std::optional<DoorRef> destinationOf(const Tower& tower, DoorRef ref)
{
    const DoorPlan& door = tower.door(ref);
    return !door.gold && door.to && tower.has(*door.to) ? door.to : std::nullopt;
}

QPainterPath curveBetween(const QRectF& from, const QRectF& to)
{
    if (from.top() == to.top()) {
        const qreal way = to.left() >= from.left() ? 1 : -1;
        const QPointF start = from.center() + way * QPointF(16, -18);
        const QPointF end = to.center() + way * QPointF(-16, -18);
        // Longer links bulge more, so that they do not run along each other.
        const qreal bulge = std::min(24 + std::abs(end.x() - start.x()) / 16, 76.0);
        QPainterPath arch(start);
        arch.cubicTo(start + way * QPointF(40, -bulge), end + way * QPointF(-40, -bulge), end);
        return arch;
    }
    const QPointF down(0, to.top() > from.top() ? 1 : -1);
    const QPointF start = from.center() + 24 * down;
    const QPointF end = to.center() - 28 * down;
    QPainterPath fall(start);
    fall.cubicTo(start + 90 * down, end - 90 * down, end);
    return fall;
}

QColor colorOfLink(DoorRef from, DoorRef to)
{
    if (to == from || to.floor < from.floor)
        return marks::error;
    return to.floor > from.floor ? marks::success : QColor(0xdd, 0xe6, 0xff);
}

QString tagOfLink(DoorRef from, DoorRef to)
{
    if (to.floor == from.floor)
        return QString(to.door < from.door ? "←%1" : "→%1").arg(to.door + 1);
    return QString(to.floor < from.floor ? "↑%1·%2" : "↓%1·%2").arg(to.floor + 1).arg(to.door + 1);
}

} // namespace

void paintLinks(QPainter& painter, const Tower& tower, const Doors& focus, const QRectF& exposed)
{
    enum Layer { Along, Down, InFocus };
    painter.save();
    for (const Layer layer : {Along, Down, InFocus}) {
        if (layer == Along && doorPixels(painter) < narrowestDoorWithLinks)
            continue;
        const qreal opacity = layer == Along ? 0.55 : 1;
        painter.setOpacity(focus.empty() || layer == InFocus ? opacity : opacity / 2);
        for (const DoorRef from : tower.allDoors()) {
            const std::optional<DoorRef> to = destinationOf(tower, from);
            if (!to)
                continue;
            const Layer own = focus.contains(from) || focus.contains(*to) ? InFocus
                              : to->floor == from.floor                   ? Along
                                                                          : Down;
            const QRectF start = tower::doorRect(tower, from);
            const QRectF end = tower::doorRect(tower, *to);
            if (own == layer &&
                (start | end).adjusted(0, -tower::doorHeight, 0, tower::doorHeight).intersects(exposed))
                marks::paintArrow(painter, curveBetween(start, end), colorOfLink(from, *to),
                                  layer == Along ? 1.5 : 3.5);
        }
    }
    painter.restore();
}

void paintDoorNotes(QPainter& painter, const Tower& tower, const QRectF& exposed)
{
    constexpr int margin = tower::platformHeight * 2;
    for (const DoorRef ref : tower.allDoors()) {
        const QRectF rect = tower::doorRect(tower, ref);
        if (!rect.adjusted(-margin, -margin, margin, margin).intersects(exposed))
            continue;
        if (const QString sprite = tower::spriteOf(tower.door(ref).loot); !sprite.isEmpty())
            sprites::drawFitted(painter, sprite, rect.adjusted(24, 36, -24, -28));
        if (doorPixels(painter) < narrowestDoorWithTags)
            continue;
        marks::paintTag(painter, {rect.center().x(), rect.top() + 4}, QString::number(ref.door + 1),
                        Qt::white);
        if (const auto to = destinationOf(tower, ref))
            marks::paintTag(painter, {rect.center().x(), rect.bottom() - 4}, tagOfLink(ref, *to),
                            colorOfLink(ref, *to));
    }
}

} // namespace puertas::editor
