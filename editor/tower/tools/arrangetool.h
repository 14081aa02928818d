#pragma once

#include "editor/canvas/tool.h"
#include "editor/tower/edits/hits.h"

namespace puertas::editor {

/// Selects doors and floors, and drags doors, starts and the ends of platforms.
class ArrangeTool final : public Tool {
public:
    using Tool::Tool;

    QString hint() const override;
    void begin(const Gesture& gesture) override;
    void drag(const Gesture& gesture) override;
    void finish(const Gesture& gesture) override;
    void paintHover(QPainter& painter, QPointF pointer) const override;
    void paintDrag(QPainter& painter, const Gesture& gesture) const override;
    QRectF hoverArea(QPointF pointer) const override;
    QRectF dragArea(const Gesture& gesture) const override
    {
        return QRectF(gesture.from, gesture.to).normalized();
    }

private:
    struct Band {};
    struct PlatformEnd {
        int floor;
        int outward; ///< -1 for the left end, 1 for the right.
    };
    using Grip = std::variant<Band, Doors, tower::Player, PlatformEnd>;

    Grip gripAt(const Gesture& gesture) const;
    Selection selectionFor(const Gesture& gesture) const;

    Grip m_grip;
};

} // namespace puertas::editor
