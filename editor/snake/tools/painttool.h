#pragma once

#include "editor/canvas/tool.h"
#include "editor/snake/edits/mapedits.h"
#include "editor/snake/tools/paintable.h"

namespace puertas::editor {

/// Paints a shape with a piece, or with floor when the gesture erases.
class PaintTool final : public Tool {
public:
    enum class Shape { Stroke, Line, Rectangle, Patch };

    PaintTool(Document& document, Shape shape, std::function<Paintable()> piece, Text hint);

    QString hint() const override { return draggedProp() ? purposeOf(m_piece()) : m_hint(); }
    void begin(const Gesture& gesture) override;
    void drag(const Gesture& gesture) override;
    void finish(const Gesture& gesture) override;
    void paintHover(QPainter& painter, QPointF pointer) const override;

private:
    Paintable pieceFor(const Gesture& gesture) const { return gesture.erases ? Piece::Floor : m_piece(); }
    /// Of the piece chosen, if it is laid by a drag whatever the shape.
    std::optional<Prop> draggedProp() const;
    std::vector<Cell> cellsFor(const Gesture& gesture);

    Shape m_shape;
    std::function<Paintable()> m_piece;
    Text m_hint;
    std::vector<Cell> m_stroke;
};

} // namespace puertas::editor
