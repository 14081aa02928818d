#pragma once

#include "editor/canvas/levelscene.h"
#include "editor/canvas/zoomview.h"

#include <QLabel>
#include <QTimer>

namespace puertas::editor {

/// A message that floats over its parent for a few seconds, and lets the mouse through.
class Toast : public QLabel {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);

    /// At the bottom of an area of the parent.
    void showMessage(const QString& message, const QRect& area);

private:
    QTimer m_life;
};

/// The view of a level's scene. It keeps the level and the pointer in sight, and floats messages over them.
class Canvas : public ZoomView {
    Q_OBJECT

public:
    /// The scene must outlive the canvas.
    explicit Canvas(LevelScene& scene);

    /// Shows a message over the level for a few seconds.
    void announce(const QString& message);
    /// For a canvas that is one page of several: its messages show over any of them.
    void floatMessagesOver(QWidget& pages) { m_toast->setParent(&pages); }

private:
    void closeUp(const QRectF& area);

    Toast* m_toast;
};

} // namespace puertas::editor
