#pragma once

#include "editor/window/workspacemenu.h"

class QMainWindow;

namespace puertas::editor {

class HelpMenu : public WorkspaceMenu {
    Q_OBJECT

public:
    HelpMenu(Workspace& workspace, QMainWindow& window);
};

} // namespace puertas::editor
