#pragma once

#include "editor/canvas/layer.h"
#include "editor/canvas/tool.h"
#include "editor/snake/edits/patroledits.h"

namespace puertas::editor {

/// Clicks add corners to the selected guard's patrol, or start one. Corners are dragged by their handles.
class PatrolTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override;
    void begin(const Gesture& gesture) override;
    void drag(const Gesture& gesture) override;
    void finish(const Gesture& gesture) override;
    void paintHover(QPainter& painter, QPointF pointer) const override;
    void paintDrag(QPainter& painter, const Gesture&) const override { paintHandles(painter); }
    QRectF hoverArea(QPointF) const override { return Layer::everywhere; }
    QRectF dragArea(const Gesture&) const override { return Layer::everywhere; }

private:
    /// That of the guard who is selected alone, if it is not closed yet.
    const Patrol* openPatrol() const;
    Result<Selection> click(Map& map, Cell cell) const;
    void paintHandles(QPainter& painter) const;

    std::optional<CornerRef> m_handle;
    bool m_hasMoved = false;
};

} // namespace puertas::editor
