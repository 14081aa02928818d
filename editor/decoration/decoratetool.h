#pragma once

#include "editor/canvas/layer.h"
#include "editor/canvas/levelscene.h"
#include "editor/decoration/decorator.h"

namespace puertas::editor {

/// Puts, moves and erases the ornaments of any kind of level.
class DecorateTool final : public Tool {
public:
    DecorateTool(Document& document, const LevelScene& scene, Decorator& decorator)
        : Tool(document), m_scene(scene), m_decorator(decorator)
    {
    }

    QString hint() const override;
    void begin(const Gesture& gesture) override;
    void drag(const Gesture& gesture) override;
    void finish(const Gesture& gesture) override;
    void paintHover(QPainter& painter, QPointF point) const override;
    QRectF hoverArea(QPointF point) const override;

private:
    Cell cellAt(QPointF point) const;
    /// The uppermost.
    std::optional<int> ornamentAt(QPointF point) const;
    Ornament newOrnamentAt(QPointF point) const;

    const LevelScene& m_scene;
    Decorator& m_decorator;
    std::optional<int> m_grabbed;
    Ornament m_carried;
};

/// Frames the ornament that is held. The ornaments themselves are painted with the ground, and this sees to
/// it that they are painted again.
class DecorationLayer final : public Layer {
public:
    DecorationLayer(const Document& document, const Decorator& decorator);

private:
    void follow();
    void paintArea(QPainter& painter, const QRectF& exposed) const override;

    const Document& m_document;
    const Decorator& m_decorator;
    Decoration m_shown;
    QRectF m_frame;
};

} // namespace puertas::editor
