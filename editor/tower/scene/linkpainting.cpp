#include "editor/tower/scene/linkpainting.h"

#include "editor/canvas/marks.h"
#include "resources/drawing/sprites.h"
#include "resources/drawing/towerpainting.h"

#include <QPainterPath>

namespace puertas::editor {
namespace {

// Widths of a door, in pixels of the view.
constexpr qreal legibleDoor = 20;
constexpr qreal roomyDoor = 52;

constexpr int mostWideArrows = 24;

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
    const QPointF end = to.center() - 6 * down;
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

class WiringPainter {
public:
    WiringPainter(QPainter& painter, const Tower& tower, std::optional<DoorRef> focus, const QRectF& view)
        : m_painter(painter), m_tower(tower), m_focus(focus),
          m_near(view.adjusted(0, -tower::doorHeight, 0, tower::doorHeight)),
          m_doorPixels(painter.worldTransform().m11() * tower::doorWidth * tower::cellWidth)
    {
    }

    void paint()
    {
        const bool isRoomy = m_doorPixels >= roomyDoor;
        if (m_doorPixels >= legibleDoor)
            paintLinks(Pass::Along, m_focus ? 0.2 : isRoomy ? 0.9 : 0.4, isRoomy ? 1.6 : marks::hairline);
        paintLinks(Pass::BetweenFloors, m_focus ? 0.55 : 1, 3.5);
        paintLinks(Pass::InFocus, 1, 3.5);
        for (const DoorRef ref : m_tower.allDoors())
            if (const QRectF rect = tower::doorRect(m_tower, ref); rect.intersects(m_near))
                paintNotes(ref, rect, isRoomy);
    }

private:
    enum class Pass { Along, BetweenFloors, InFocus };

    Pass passOf(DoorRef from, DoorRef to) const
    {
        if (from == m_focus || to == m_focus)
            return Pass::InFocus;
        return to.floor == from.floor ? Pass::Along : Pass::BetweenFloors;
    }

    void paintLinks(Pass pass, qreal opacity, qreal width)
    {
        std::vector<std::pair<QPainterPath, QColor>> arrows;
        for (const DoorRef from : m_tower.allDoors()) {
            const std::optional<DoorRef> to = m_tower.destinationOf(from);
            if (!to || passOf(from, *to) != pass)
                continue;
            const QRectF start = tower::doorRect(m_tower, from);
            const QRectF end = tower::doorRect(m_tower, *to);
            if ((start | end).intersects(m_near))
                arrows.emplace_back(curveBetween(start, end), colorOfLink(from, *to));
        }
        m_painter.setOpacity(opacity);
        for (const auto& [curve, color] : arrows)
            marks::paintArrow(m_painter, curve, color,
                              std::ssize(arrows) <= mostWideArrows ? width : marks::hairline);
        m_painter.setOpacity(1);
    }

    void paintNotes(DoorRef ref, const QRectF& rect, bool isRoomy)
    {
        if (const QString sprite = tower::spriteOf(m_tower.door(ref).loot); !sprite.isEmpty())
            sprites::drawFitted(m_painter, sprite, rect.adjusted(24, 36, -24, -28));
        if (m_tower.door(ref).isWired)
            sprites::drawFitted(m_painter, "cog.png", QRectF(rect.left() - 6, rect.top() + 30, 40, 40));
        if (isRoomy)
            marks::paintTag(m_painter, {rect.center().x(), rect.top() + 18}, QString::number(ref.door + 1),
                            Qt::white);
        const std::optional<DoorRef> to = m_tower.destinationOf(ref);
        if (to && (isRoomy || (m_doorPixels >= legibleDoor && passOf(ref, *to) != Pass::Along)))
            marks::paintTag(m_painter,
                            {rect.center().x(), rect.bottom() - (isRoomy ? 18 : -tower::platformHeight)},
                            tagOfLink(ref, *to), colorOfLink(ref, *to));
    }

    QPainter& m_painter;
    const Tower& m_tower;
    std::optional<DoorRef> m_focus;
    QRectF m_near; ///< What is in view, and as far around as an arch or a tag reaches.
    qreal m_doorPixels;
};

} // namespace

void paintWiring(QPainter& painter, const Tower& tower, std::optional<DoorRef> focus, const QRectF& view)
{
    WiringPainter(painter, tower, focus, view).paint();
}

} // namespace puertas::editor
