#include "editor/snake/tools/patroltool.h"

#include "editor/canvas/marks.h"
#include "model/core/tr.h"
#include "model/rules/snake/patrol.h"
#include "model/snake/map.h"
#include "resources/drawing/mappainting.h"

namespace puertas::editor {

QString PatrolTool::hint() const
{
    return openPatrol()
               ? Tr::tr(
                     "Hacé clic en cada esquina. El guardia cierra la vuelta; Esc la deja de ida y vuelta.")
               : Tr::tr(
                     "Hacé clic en un guardia para darle una ronda. Arrastrá sus esquinas; el clic derecho las quita.");
}

void PatrolTool::begin(const Gesture& gesture)
{
    m_handle = cornerAt(document().as<Map>(), snake::cellAt(gesture.from));
    m_hasMoved = false;
}

void PatrolTool::drag(const Gesture& gesture)
{
    const Cell cell = snake::cellAt(gesture.to);
    m_hasMoved = m_hasMoved || cell != snake::cellAt(gesture.from);
    document().preview<Map>([&](Map& map) -> Result<Selection> {
        if (gesture.erases) {
            if (m_handle)
                removeCorner(map, *m_handle);
            return Selection();
        }
        if (m_handle && m_hasMoved) {
            moveCorner(map, *m_handle, map.pieces.area().nearestTo(cell));
            return Selection();
        }
        return map.pieces.contains(cell) ? click(map, cell) : Selection();
    });
}

void PatrolTool::finish(const Gesture&)
{
    //: A step of the undo history. A patrol is the route that a guard walks.
    document().commit([] { return Tr::tr("Cambiar una ronda"); });
}

void PatrolTool::paintHover(QPainter& painter, QPointF pointer) const
{
    const Map& map = document().as<Map>();
    const Cell cell = snake::cellAt(pointer);
    if (const Patrol* patrol = openPatrol()) {
        Patrol extended = *patrol;
        extend(extended, cell, map.groundForPatrols());
        const Patrol stretch(extended.begin() + std::ssize(*patrol) - 1, extended.end());
        const QColor color = snake::firstObstacle(stretch, map.groundForPatrols()) ? marks::error : Qt::white;
        QPolygonF corners;
        for (const Cell corner : stretch)
            corners << snake::rectOf(corner).center();
        marks::paintTrail(painter, {corners, color, Qt::DotLine});
    } else if (map.pieces.contains(cell) && map.pieces[cell] == Piece::Floor && !cornerAt(map, cell)) {
        marks::paintGhost(painter, snake::spriteOf(Piece::Guard), snake::rectOf(cell));
    }
    paintHandles(painter);
}

const Patrol* PatrolTool::openPatrol() const
{
    const std::optional<Cell> cell = document().selectedCell();
    const Patrol* patrol = cell ? document().as<Map>().patrolOf(*cell) : nullptr;
    return patrol && (patrol->size() == 1 || patrol->front() != patrol->back()) ? patrol : nullptr;
}

Result<Selection> PatrolTool::click(Map& map, Cell cell) const
{
    const Patrol* open = openPatrol();
    if (open && (cell == open->front() || map.pieces[cell] != Piece::Guard)) {
        const bool ends = cell == open->front() || cell == open->back();
        extend(patrolFrom(map, open->front()), cell, map.groundForPatrols());
        return ends ? Selection() : document().selection();
    }
    if (const auto corner = cornerAt(map, cell); corner && map.pieces[cell] != Piece::Guard) {
        const Cell guard = map.patrols[corner->patrol].front();
        return map.pieces.contains(guard) ? Selection(Area{guard}) : Selection();
    }
    if (map.pieces[cell] != Piece::Floor && map.pieces[cell] != Piece::Guard)
        return Failure{Tr::tr("Una ronda empieza en un guardia o en una celda libre.")};
    patrolFrom(map, cell);
    return Selection(Area{cell});
}

void PatrolTool::paintHandles(QPainter& painter) const
{
    const Map& map = document().shownAs<Map>();
    Grid<bool> hasHandle(map.pieces.width(), map.pieces.height());
    QPolygonF centres;
    for (const Patrol& patrol : map.patrols) {
        for (const Cell corner : patrol) {
            const bool isOnMap = hasHandle.contains(corner);
            if (corner == patrol.front() || (isOnMap && hasHandle[corner]))
                continue;
            centres << snake::rectOf(corner).center();
            if (isOnMap)
                hasHandle.set(corner, true);
        }
    }
    marks::paintHandles(painter, centres);
}

} // namespace puertas::editor
