#pragma once

#include "editor/kind/leveleditor.h"

#include <QPointer>
#include <QStatusBar>

class QLabel;

namespace puertas::editor {

/// The current tool's hint, what the pointer is on, and the zoom.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine();

    /// Null for none.
    void follow(LevelEditor* editor);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    QPointer<LevelEditor> m_editor;
    std::unique_ptr<QObject> m_following; ///< Owns the connections to it.
    QLabel* m_hint;
    QLabel* m_position;
    QLabel* m_zoom;
};

} // namespace puertas::editor
