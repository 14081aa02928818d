#pragma once

#include "editor/canvas/canvas.h"

#include <QPointer>
#include <QStatusBar>

class QLabel;

namespace puertas::editor {

/// The current tool's hint, what the pointer is on, and the zoom.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine();

    void follow(Canvas* canvas);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    QPointer<Canvas> m_canvas;
    QLabel* m_hint;
    QLabel* m_position;
    QLabel* m_zoom;
};

} // namespace puertas::editor
