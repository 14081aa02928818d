#include "editor/tower/tools/linktool.h"

#include "editor/canvas/marks.h"
#include "editor/tower/edits/hits.h"
#include "model/core/tr.h"
#include "resources/drawing/towerpainting.h"

#include <QPainterPath>

namespace puertas::editor {

QString LinkTool::hint() const
{
    return Tr::tr("Arrastrá desde una puerta hasta aquella a la que lleva. El clic derecho quita la unión.");
}

void LinkTool::drag(const Gesture& gesture)
{
    document().preview<Tower>([&](Tower& tower) -> Result<Selection> {
        const std::optional<DoorRef> from = doorUnder(tower, gesture.from);
        const std::optional<DoorRef> to = doorUnder(tower, gesture.to);
        if (!from)
            return Selection();
        DoorSpec& door = tower.door(*from);
        if (door.gold)
            return Failure{Tr::tr("La puerta dorada es la meta: no lleva a ninguna otra.")};
        if (gesture.erases)
            door.to.reset();
        else if (to && to != from)
            door.to = to;
        return Selection(Doors{*from});
    });
}

void LinkTool::finish(const Gesture& gesture)
{
    //: A step of the undo history: a door no longer leads to another.
    document().commit(
        [erases = gesture.erases] { return erases ? Tr::tr("Quitar una unión") : Tr::tr("Unir puertas"); });
}

void LinkTool::paintDrag(QPainter& painter, const Gesture& gesture) const
{
    const Tower& tower = document().as<Tower>();
    const std::optional<DoorRef> from = doorUnder(tower, gesture.from);
    // Over a door, the preview shows the link itself.
    if (!from || tower.door(*from).gold || gesture.erases || doorUnder(tower, gesture.to))
        return;
    QPainterPath line(tower::doorRect(tower, *from).center());
    line.lineTo(gesture.to);
    marks::paintArrow(painter, line, Qt::white, 3, Qt::DashLine);
}

QRectF LinkTool::dragArea(const Gesture& gesture) const
{
    const Tower& tower = document().as<Tower>();
    const std::optional<DoorRef> from = doorUnder(tower, gesture.from);
    return from ? tower::doorRect(tower, *from) | QRectF(gesture.to, QSizeF(1, 1)) : QRectF();
}

} // namespace puertas::editor
