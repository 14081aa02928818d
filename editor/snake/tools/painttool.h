#pragma once

#include "editor/canvas/tool.h"
#include "editor/snake/edits/mapedits.h"

namespace puertas::editor {

/// Paints a shape with a piece, or with floor when the gesture erases.
class PaintTool final : public Tool {
public:
    enum class Shape { Stroke, Line, Rectangle, Patch };

    PaintTool(Document& document, Shape shape, std::function<Piece()> piece, Text hint);

    QString hint() const override { return m_hint(); }
    void begin(const Gesture& gesture) override;
    void drag(const Gesture& gesture) override;
    void finish(const Gesture& gesture) override;
    void paintHover(QPainter& painter, QPointF pointer) const override;

private:
    Piece pieceFor(const Gesture& gesture) const { return gesture.erases ? Piece::Floor : m_piece(); }
    std::vector<Cell> cellsFor(const Gesture& gesture);

    Shape m_shape;
    std::function<Piece()> m_piece;
    Text m_hint;
    std::vector<Cell> m_stroke;
};

} // namespace puertas::editor
