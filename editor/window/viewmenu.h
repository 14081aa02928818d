#pragma once

#include "editor/window/workspacemenu.h"

namespace puertas::editor {

class ViewMenu : public WorkspaceMenu {
    Q_OBJECT

public:
    ViewMenu(Workspace& workspace, QWidget* parent);

    const QList<QAction*>& forToolBar() const { return m_forToolBar; }

private:
    QList<QAction*> m_forToolBar;
};

} // namespace puertas::editor
