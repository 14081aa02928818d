#include "editor/snake/tools/painttool.h"

#include "editor/canvas/marks.h"
#include "editor/snake/edits/shapes.h"
#include "model/core/tr.h"
#include "resources/drawing/mappainting.h"

namespace puertas::editor {

PaintTool::PaintTool(Document& document, Shape shape, std::function<Paintable()> piece, Text hint)
    : Tool(document), m_shape(shape), m_piece(std::move(piece)), m_hint(std::move(hint))
{
}

void PaintTool::begin(const Gesture& gesture)
{
    m_stroke = {snake::cellAt(gesture.from)};
}

std::optional<Prop> PaintTool::draggedProp() const
{
    const Paintable piece = m_piece();
    const Prop* prop = std::get_if<Prop>(&piece);
    return prop && isDragged(*prop) ? std::optional(*prop) : std::nullopt;
}

void PaintTool::drag(const Gesture& gesture)
{
    const Cell from = snake::cellAt(gesture.from);
    const Cell to = snake::cellAt(gesture.to);
    document().preview<Map>([&](Map& map) {
        if (draggedProp() && !gesture.erases)
            lay(map, *draggedProp(), from, to);
        else if (draggedProp() != Prop::Camera || from != to || !removeLastLook(map, from))
            std::visit([&](auto kind) { paint(map, cellsFor(gesture), kind); }, pieceFor(gesture));
    });
}

void PaintTool::finish(const Gesture& gesture)
{
    document().commit([piece = pieceFor(gesture)] {
        //: A step of the history. %1 is a piece, such as Pared.
        return piece == Paintable(Piece::Floor) ? Tr::tr("Borrar") : Tr::tr("Poner «%1»").arg(nameOf(piece));
    });
}

void PaintTool::paintHover(QPainter& painter, QPointF pointer) const
{
    marks::paintGhost(painter, spriteOf(m_piece()), snake::rectOf(snake::cellAt(pointer)));
}

std::vector<Cell> PaintTool::cellsFor(const Gesture& gesture)
{
    const Map& map = document().as<Map>();
    const Cell from = snake::cellAt(gesture.from);
    const Cell to = snake::cellAt(gesture.to);
    switch (m_shape) {
    case Shape::Stroke:
        std::ranges::copy(lineBetween(m_stroke.back(), to), std::back_inserter(m_stroke));
        return m_stroke;
    case Shape::Line: return lineBetween(from, to);
    case Shape::Rectangle: {
        const Area area = Area::between(map.pieces.area().nearestTo(from), map.pieces.area().nearestTo(to));
        if (from == to && !map.pieces.contains(to))
            break;
        return gesture.shifted ? area.cells() : outlineOf(area);
    }
    case Shape::Patch:
        if (map.pieces.contains(to))
            return patchAround(to, map.pieces);
        break;
    }
    return {};
}

} // namespace puertas::editor
