#pragma once

#include "editor/canvas/tool.h"

namespace puertas::editor {

/// Where the designer is pointing, and the gesture under way, which it feeds to the current tool. The mouse
/// and the keyboard move the same one. It goes from cell to cell, and stays where it was when the mouse
/// leaves.
class Pointer : public QObject {
    Q_OBJECT

public:
    /// Gives the cell under a point, whether or not the level has it.
    using CellAt = std::function<QRectF(QPointF)>;

    Pointer(Document& document, CellAt cellAt);

    QPointF position() const { return m_position; }
    bool isShown() const { return m_isShown; }
    const std::optional<Gesture>& gesture() const { return m_gesture; }
    /// Null until one is set.
    const Tool* tool() const { return m_tool; }

    /// The tool must outlive the pointer.
    void setTool(Tool* tool);
    void setShown(bool shown);
    void moveTo(QPointF point);
    void setShifted(bool shifted);
    void press(bool erases, bool shifted);
    void release();
    /// Returns whether there was one.
    bool abandonGesture();

signals:
    /// Any of its properties.
    void changed();
    void pressed();

private:
    Document& m_document;
    CellAt m_cellAt;
    Tool* m_tool = nullptr;
    std::optional<Gesture> m_gesture;
    QPointF m_position;
    bool m_isShown = false;
};

} // namespace puertas::editor
