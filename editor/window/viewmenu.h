#pragma once

#include "editor/window/workspacemenu.h"

namespace puertas::editor {

class ViewMenu : public WorkspaceMenu {
    Q_OBJECT

public:
    ViewMenu(Workspace& workspace, QWidget* parent);
};

} // namespace puertas::editor
