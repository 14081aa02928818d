#pragma once

#include "editor/document/document.h"

#include <QPainter>

namespace puertas::editor {

/// Marks a drag as that of a palette's entry, which is dropped like a click with the current tool.
inline const QString paletteEntryFormat = "application/x-puertas-palette-entry";

/// A press and where it has been dragged to, in the scene, by mouse or keyboard alike.
struct Gesture {
    QPointF from;
    QPointF to;
    bool erases = false;  ///< The right button, or Backspace.
    bool shifted = false; ///< Shift is held.
};

/// Turns gestures into edits. A tool only previews until finish(), so a gesture can be abandoned at any
/// moment without the tool being told.
class Tool {
public:
    explicit Tool(Document& document) : m_document(document) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    /// How to use it, for the status bar.
    virtual QString hint() const = 0;

    virtual void begin(const Gesture&) {}
    /// Right after begin(), and then whenever the pointer reaches another cell.
    virtual void drag(const Gesture&) {}
    virtual void finish(const Gesture& gesture) = 0;

    /// Shows what a press would do.
    virtual void paintHover(QPainter&, QPointF) const {}
    /// Shows what the document's preview does not.
    virtual void paintDrag(QPainter&, const Gesture&) const {}
    // Where each of those paints, if it is beyond the pointer's cell.
    virtual QRectF hoverArea(QPointF) const { return {}; }
    virtual QRectF dragArea(const Gesture&) const { return {}; }

protected:
    Document& document() const { return m_document; }

private:
    Document& m_document;
};

} // namespace puertas::editor
