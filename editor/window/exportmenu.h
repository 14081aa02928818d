#pragma once

#include "editor/window/workspacemenu.h"

namespace puertas::editor {

class ExportMenu : public WorkspaceMenu {
    Q_OBJECT

public:
    ExportMenu(Workspace& workspace, QWidget* parent);
};

} // namespace puertas::editor
