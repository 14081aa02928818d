#include "editor/tower/tools/arrangetool.h"

#include "editor/canvas/marks.h"
#include "editor/tower/edits/flooredits.h"
#include "model/core/tr.h"
#include "model/rules/core/limits.h"
#include "model/rules/core/overloaded.h"
#include "resources/drawing/towerpainting.h"

namespace puertas::editor {

QString ArrangeTool::hint() const
{
    return Tr::tr("Elegí puertas o un piso. Arrastrá puertas, jugadores o las puntas de una plataforma.");
}

void ArrangeTool::begin(const Gesture& gesture)
{
    m_grip = gripAt(gesture);
}

void ArrangeTool::drag(const Gesture& gesture)
{
    document().preview<Tower>([&](Tower& tower) {
        using Edited = Result<Selection>;
        const auto select = [&](Band) -> Edited { return selectionFor(gesture); };
        const auto carry = [&](const Doors& doors) -> Edited {
            return gesture.from == gesture.to
                       ? Selection(doors)
                       : moveDoors(tower, doors, shiftBetween(tower, gesture.from, gesture.to));
        };
        const auto walk = [&](tower::Player player) -> Edited {
            moveStart(tower, player, tower::cellAt(tower, 0, gesture.to));
            return Selection();
        };
        const auto stretch = [&](PlatformEnd end) -> Edited {
            const int cells =
                tower::cellAt(tower, end.floor, gesture.to) - tower::cellAt(tower, end.floor, gesture.from);
            // Floors are centred, so the other end moves too.
            const int width = tower.floors[end.floor].width + 2 * cells * end.outward;
            if (cells != 0)
                resizeFloor(tower, end.floor, std::min(width, limits::floorWidth));
            return Selection(FloorRef{end.floor});
        };
        return std::visit(Overloaded{select, carry, walk, stretch}, m_grip);
    });
}

void ArrangeTool::finish(const Gesture&)
{
    document().commit([stretches = std::holds_alternative<PlatformEnd>(m_grip)] {
        return stretches ? Tr::tr("Cambiar el ancho de un piso") : Tr::tr("Mover");
    });
}

void ArrangeTool::paintHover(QPainter& painter, QPointF pointer) const
{
    const Tower& tower = document().as<Tower>();
    if (const auto spot = spotUnder(tower, pointer))
        for (const int cell : {-1, tower.floors[spot->floor].width})
            marks::paintHandles(painter, QPolygonF({tower::standingPoint(tower, spot->floor, cell) +
                                                    QPointF(0, tower::platformHeight / 2.0)}));
}

QRectF ArrangeTool::hoverArea(QPointF pointer) const
{
    const Tower& tower = document().as<Tower>();
    const std::optional<Spot> spot = spotUnder(tower, pointer);
    return spot ? tower::platformRect(tower, spot->floor).adjusted(-tower::cellWidth, 0, tower::cellWidth, 0)
                : QRectF();
}

void ArrangeTool::paintDrag(QPainter& painter, const Gesture& gesture) const
{
    if (std::holds_alternative<Band>(m_grip) && gesture.from != gesture.to)
        marks::paintSelection(painter, QRectF(gesture.from, gesture.to).normalized());
}

ArrangeTool::Grip ArrangeTool::gripAt(const Gesture& gesture) const
{
    const Tower& tower = document().as<Tower>();
    const std::optional<Spot> spot = spotUnder(tower, gesture.from);
    if (!spot || gesture.shifted)
        return Band();
    for (const tower::Player player : tower::bothPlayers)
        if (spot->floor == 0 && spot->cell == tower.startCells()[player])
            return player;
    if (const auto door = doorUnder(tower, gesture.from)) {
        const Doors* selected = document().selected<Doors>();
        return selected && selected->contains(*door) ? *selected : Doors{*door};
    }
    if (spot->cell == -1 || spot->cell == tower.floors[spot->floor].width)
        return PlatformEnd{spot->floor, spot->cell < 0 ? -1 : 1};
    return Band();
}

Selection ArrangeTool::selectionFor(const Gesture& gesture) const
{
    const Tower& tower = document().as<Tower>();
    const Doors* selected = document().selected<Doors>();
    const Doors kept = gesture.shifted && selected ? *selected : Doors();
    Doors doors;
    std::ranges::set_symmetric_difference(kept, doorsBetween(tower, gesture.from, gesture.to),
                                          std::inserter(doors, doors.end()));
    const std::optional<Spot> spot = spotUnder(tower, gesture.from);
    const bool isOnFloor = spot && tower::boundsOf(tower).contains(gesture.from);
    return doors.empty() && isOnFloor ? Selection(FloorRef{spot->floor}) : selectionOf(doors);
}

} // namespace puertas::editor
