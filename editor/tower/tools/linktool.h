#pragma once

#include "editor/canvas/tool.h"

namespace puertas::editor {

/// A drag from one door to another links them. Erasing a door unlinks it.
class LinkTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override;
    void drag(const Gesture& gesture) override;
    void finish(const Gesture& gesture) override;
    void paintDrag(QPainter& painter, const Gesture& gesture) const override;
    QRectF dragArea(const Gesture& gesture) const override;
};

} // namespace puertas::editor
