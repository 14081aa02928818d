#pragma once

#include "editor/window/workspace.h"

#include <QMainWindow>

namespace puertas::editor {

/// Gives the keyboard back to the canvas once a panel has been used, so that its keys go on working: after a
/// click on anything that is not typed into, and after Enter or Escape. Whoever tabs into a panel stays there
/// until then.
class FocusReturn : public QObject {
    Q_OBJECT

public:
    FocusReturn(QMainWindow& window, Workspace& workspace);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isInPanel(const QWidget* widget) const;
    void returnSoon();

    QMainWindow& m_window;
    Workspace& m_workspace;
};

} // namespace puertas::editor
