#include "editor/canvas/pointer.h"

namespace puertas::editor {

Pointer::Pointer(Document& document, CellAt cellAt) : m_document(document), m_cellAt(std::move(cellAt))
{
    connect(&document, &Document::changed, this, [this] {
        m_gesture.reset();
        emit changed();
    });
}

void Pointer::setTool(Tool* tool)
{
    abandonGesture();
    m_tool = tool;
    emit changed();
}

void Pointer::setShown(bool shown)
{
    if (std::exchange(m_isShown, shown) != shown)
        emit changed();
}

void Pointer::moveTo(QPointF point)
{
    if (m_cellAt(point) == m_cellAt(m_position))
        return setShown(true);
    m_position = point;
    m_isShown = true;
    if (m_gesture) {
        m_gesture->to = point;
        m_tool->drag(*m_gesture);
    }
    emit changed();
}

void Pointer::setShifted(bool shifted)
{
    if (m_gesture)
        m_gesture->shifted = shifted;
}

void Pointer::press(bool erases, bool shifted)
{
    if (!m_tool)
        return;
    const Gesture gesture{m_position, m_position, erases, shifted};
    m_gesture = gesture;
    m_isShown = true;
    emit pressed();
    m_tool->begin(gesture);
    m_tool->drag(gesture);
    emit changed();
}

void Pointer::release()
{
    if (const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt)) {
        m_tool->finish(*gesture);
        emit changed();
    }
}

bool Pointer::abandonGesture()
{
    if (!std::exchange(m_gesture, std::nullopt))
        return false;
    m_document.dropPreview();
    emit changed();
    return true;
}

} // namespace puertas::editor
