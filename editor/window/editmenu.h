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
    /// What the current level cannot take opens in a new tab.
    void pasteText(const LevelFile& text);
};

} // namespace puertas::editor
