#include "editor/snake/tools/areatool.h"

#include "model/core/tr.h"
#include "resources/drawing/mappainting.h"

namespace puertas::editor {

QString AreaTool::hint() const
{
    return Tr::tr("Arrastrá para elegir una zona, y arrastrala para moverla.");
}

void AreaTool::begin(const Gesture& gesture)
{
    const Grid<Piece>& pieces = document().as<Map>().pieces;
    const Cell cell = snake::cellAt(gesture.from);
    m_carried.reset();
    if (gesture.shifted)
        return;
    if (const Area* area = document().selected<Area>(); area && area->contains(cell))
        m_carried = *area;
    else if (pieces.contains(cell) &&
             (!snake::isTerrain(pieces[cell]) || document().as<Map>().props.at(cell)))
        m_carried = Area{cell};
}

void AreaTool::drag(const Gesture& gesture)
{
    const Area whole = document().as<Map>().pieces.area();
    const Cell from = snake::cellAt(gesture.from);
    const Cell to = snake::cellAt(gesture.to);
    m_ifDropped = m_floating;
    if (m_carried)
        document().preview<Map>(
            [&](Map& map) { return Selection(m_ifDropped.move(map, *m_carried, to - from)); });
    else if (from == to && !whole.contains(to))
        document().previewSelection({});
    else
        document().previewSelection(Area::between(whole.nearestTo(from), whole.nearestTo(to)));
}

void AreaTool::finish(const Gesture&)
{
    m_floating = m_ifDropped;
    document().commit([] { return Tr::tr("Mover"); });
}

} // namespace puertas::editor
