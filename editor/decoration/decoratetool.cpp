#include "editor/decoration/decoratetool.h"

#include "model/core/tr.h"
#include "model/rules/core/limits.h"
#include "resources/drawing/levelpicture.h"

namespace puertas::editor {

QString DecorateTool::hint() const
{
    return Tr::tr(
        "Hacé clic para poner un adorno, o arrastrá uno. Con Mayús va encima de otro. El clic derecho borra.");
}

Cell DecorateTool::cellAt(QPointF point) const
{
    return latticeOf(document().level()).cellAt(m_scene.spotAt(point).center());
}

std::optional<int> DecorateTool::ornamentAt(QPointF point) const
{
    const Lattice lattice = latticeOf(document().level());
    const Decoration& decoration = infoOf(document().level()).decoration;
    for (int index = int(decoration.size()) - 1; index >= 0; --index)
        if (lattice.rectOf(decoration[index]).contains(lattice.middleOf(cellAt(point))))
            return index;
    return std::nullopt;
}

Ornament DecorateTool::newOrnamentAt(QPointF point) const
{
    Ornament ornament = m_decorator.inHand();
    ornament.cell = cellAt(point);
    if (m_decorator.held())
        ornament.words.clear(); // They are the held sign's.
    return ornament;
}

void DecorateTool::begin(const Gesture& gesture)
{
    m_grabbed = gesture.shifted && !gesture.erases ? std::nullopt : ornamentAt(gesture.from);
    m_carried = m_grabbed ? infoOf(document().level()).decoration[*m_grabbed] : newOrnamentAt(gesture.from);
    m_decorator.release();
}

void DecorateTool::drag(const Gesture& gesture)
{
    Ornament moved = m_carried;
    moved.cell = moved.cell + (cellAt(gesture.to) - cellAt(gesture.from));
    document().preview<Level>([&](Level& level) -> Result<Selection> {
        Decoration& decoration = infoOf(level).decoration;
        if (gesture.erases) {
            if (m_grabbed)
                decoration.erase(decoration.begin() + *m_grabbed);
        } else if (!m_scene.bounds().contains(latticeOf(level).middleOf(moved.cell))) {
            return Failure{Tr::tr("Los adornos van dentro del nivel.")};
        } else if (m_grabbed) {
            decoration[*m_grabbed] = moved;
        } else if (std::ssize(decoration) < limits::ornaments) {
            decoration.push_back(moved);
        } else {
            //: %1 is the most ornaments (decorative pictures and signs) that a level can have.
            return Failure{Tr::tr("El límite de adornos de un nivel es %1.").arg(limits::ornaments)};
        }
        return Selection();
    });
}

void DecorateTool::finish(const Gesture& gesture)
{
    if (!document().isPreviewing())
        return;
    document().commit([erases = gesture.erases, moves = m_grabbed.has_value()] {
        //: All: a step of the undo history, on a level's ornaments.
        return erases ? Tr::tr("Borrar") : moves ? Tr::tr("Mover") : Tr::tr("Decorar");
    });
    if (!gesture.erases)
        m_decorator.hold(m_grabbed.value_or(int(infoOf(document().level()).decoration.size()) - 1));
}

void DecorateTool::paintHover(QPainter& painter, QPointF point) const
{
    if (!ornamentAt(point) && m_scene.bounds().contains(point))
        paintDecoration(painter, {newOrnamentAt(point)}, latticeOf(document().level()), Layer::everywhere,
                        [](const QRectF&) { return true; });
}

QRectF DecorateTool::hoverArea(QPointF point) const
{
    return latticeOf(document().level()).rectOf(newOrnamentAt(point));
}

DecorationLayer::DecorationLayer(const Document& document, const Decorator& decorator)
    : Layer("decoration"), m_document(document), m_decorator(decorator),
      m_shown(infoOf(document.level()).decoration)
{
    connect(&document, &Document::shownLevelChanged, this, &DecorationLayer::follow);
    connect(&decorator, &Decorator::changed, this, &DecorationLayer::follow);
}

void DecorationLayer::follow()
{
    const auto& level = m_document.shownAs<Level>();
    const Lattice lattice = latticeOf(level);
    const ListChange<Ornament> change(m_shown, infoOf(level).decoration);
    m_shown = infoOf(level).decoration;
    for (const auto& stretch : change.stretches())
        for (const Decoration& side : stretch.elements)
            for (const Ornament& ornament : side)
                repaint(lattice.rectOf(ornament));
    m_frame = m_decorator.held() ? lattice.rectOf(m_decorator.inHand()) : QRectF();
    repaintExtent(m_frame);
}

void DecorationLayer::paintArea(QPainter& painter, const QRectF&) const
{
    if (!m_frame.isNull())
        marks::paintSelection(painter, m_frame);
}

} // namespace puertas::editor
