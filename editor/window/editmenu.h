#pragma once

#include "editor/window/workspacemenu.h"

namespace puertas::editor {

class EditMenu : public WorkspaceMenu {
    Q_OBJECT

public:
    EditMenu(Workspace& workspace, QWidget* parent);

private:
    void addHistory();
    void addSelectionCommand(const ActionSpec& spec, const std::function<void(LevelEditor&)>& run);
    void paste();
};

} // namespace puertas::editor
