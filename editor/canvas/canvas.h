#pragma once

#include "editor/canvas/marks.h"
#include "editor/canvas/tool.h"
#include "editor/canvas/zoomview.h"

namespace puertas::editor {

class Toast;

/// Shows a document and feeds a tool. The mouse and the keyboard move one and the same pointer:
/// arrows move it, Space is the left button, Backspace the right, and Enter holds the left one down
/// until it is pressed again.
class Canvas : public ZoomView {
    Q_OBJECT

public:
    explicit Canvas(Document& document);

    /// The tool must outlive the canvas.
    void setTool(Tool* tool);
    QString hint() const { return m_tool ? m_tool->hint() : QString(); }
    /// Returns whether there was one.
    bool abandonGesture();

    /// In the scene. It stays where it was when the mouse leaves.
    QPointF pointer() const { return m_pointer; }
    bool isPointerShown() const { return m_isPointerShown; }
    /// Where the pointer is and what is there; empty outside the level.
    virtual QString describePointer() const = 0;
    /// Brings the pointer and the view to a place.
    void goTo(const Place& place);

    /// They stay until the next edit, or Escape.
    void showPlayed(std::vector<marks::Trail> trails);
    const std::vector<marks::Trail>& played() const { return m_played; }
    /// Shows a message over the level for a few seconds.
    void announce(const QString& message);

signals:
    /// The hint or the pointer's description is out of date.
    void statusChanged();

protected:
    /// Of the level as shown.
    virtual QRectF bounds() const = 0;
    /// Empty for a place that is nowhere in particular.
    virtual QRectF rectOf(const Place& place) const = 0;
    /// The cell under a point, whether or not the level has it.
    virtual QRectF spotAt(QPointF point) const = 0;

    virtual QRectF pointerFrame() const { return spotAt(m_pointer); }
    /// Repaints whatever depends on where the pointer is.
    virtual void updatePointer();

    const Document& document() const { return m_document; }
    /// To be called once the subclass can answer bounds().
    void frameLevel();
    void updateArea(const QRectF& area);

    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent*) override { showPointer(false); }
    void dropEvent(QDropEvent* event) override;

private:
    void press(bool erases, Qt::KeyboardModifiers modifiers);
    void release();
    void escape();
    void movePointer(QPointF point);
    void stepPointer(QPointF direction, Qt::KeyboardModifiers modifiers);
    void showPointer(bool shown);

    Document& m_document;
    Tool* m_tool = nullptr;
    std::optional<Gesture> m_gesture;
    QPointF m_pointer;
    bool m_isPointerShown = false;
    std::vector<marks::Trail> m_played;
    Toast* m_toast;
};

} // namespace puertas::editor
