#pragma once

#include "editor/canvas/tool.h"
#include "editor/snake/edits/mapedits.h"
#include "editor/snake/tools/paintable.h"
#include "model/core/tr.h"
#include "resources/drawing/mappainting.h"

namespace puertas::editor {

/// Reports the piece that is clicked.
class PickTool final : public Tool {
public:
    PickTool(Document& document, std::function<void(Paintable)> pick)
        : Tool(document), m_pick(std::move(pick))
    {
    }

    QString hint() const override { return Tr::tr("Hacé clic en una pieza del mapa para pintar con ella."); }

    void finish(const Gesture& gesture) override
    {
        const Grid<Piece>& pieces = document().as<Map>().pieces;
        if (const Cell cell = snake::cellAt(gesture.to); pieces.contains(cell))
            m_pick(uppermostAt(document().as<Map>(), cell));
    }

private:
    std::function<void(Paintable)> m_pick;
};

} // namespace puertas::editor
