#include "editor/snake/scene/mapcanvas.h"

namespace puertas::editor {

MapCanvas::MapCanvas(MapScene& scene) : Canvas(scene)
{
    setViewportMargins(m_rows.thickness(), 0, 0, m_columns.thickness());
    const auto count = [this, &scene] {
        m_columns.setCellCount(scene.map().pieces.width());
        m_rows.setCellCount(scene.map().pieces.height());
    };
    connect(&scene.document(), &Document::shownLevelChanged, this, count);
    count();
}

void MapCanvas::resizeEvent(QResizeEvent* event)
{
    Canvas::resizeEvent(event);
    const QRect view = viewport()->geometry();
    m_columns.setGeometry(view.left(), view.bottom() + 1, view.width(), m_columns.thickness());
    m_rows.setGeometry(view.left() - m_rows.thickness(), view.top(), m_rows.thickness(), view.height());
}

} // namespace puertas::editor
