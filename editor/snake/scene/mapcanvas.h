#pragma once

#include "editor/canvas/canvas.h"
#include "editor/snake/scene/mapscene.h"
#include "editor/snake/scene/ruler.h"

namespace puertas::editor {

/// A map's view, between two rulers.
class MapCanvas final : public Canvas {
public:
    explicit MapCanvas(MapScene& scene);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Ruler m_columns{Qt::Horizontal, *this};
    Ruler m_rows{Qt::Vertical, *this};
};

} // namespace puertas::editor
