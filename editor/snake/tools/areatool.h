#pragma once

#include "editor/canvas/tool.h"
#include "editor/snake/edits/floatingclip.h"

namespace puertas::editor {

/// Selects an area, and carries the selected one, or a lone piece, when dragged from it.
class AreaTool final : public Tool {
public:
    AreaTool(Document& document, FloatingClip& floating) : Tool(document), m_floating(floating) {}

    QString hint() const override;
    void begin(const Gesture& gesture) override;
    void drag(const Gesture& gesture) override;
    void finish(const Gesture& gesture) override;

private:
    FloatingClip& m_floating;
    FloatingClip m_ifDropped; ///< What m_floating becomes if the drag ends here.
    std::optional<Area> m_carried;
};

} // namespace puertas::editor
