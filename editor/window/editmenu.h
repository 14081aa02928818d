#pragma once

#include "editor/window/workspacemenu.h"

namespace puertas::editor {

class EditMenu : public WorkspaceMenu {
    Q_OBJECT

public:
    EditMenu(Workspace& workspace, QWidget* parent);

    const QList<QAction*>& forToolBar() const { return m_forToolBar; }

private:
    void addHistory();
    void addSelectionCommand(const ActionSpec& spec, const std::function<void(LevelEditor&)>& run);
    void paste();
    /// What the current level cannot take opens in a new tab.
    void pasteText(const LevelFile& text);

    QList<QAction*> m_forToolBar;
};

} // namespace puertas::editor
