#pragma once

#include "editor/window/workspace.h"

#include <QMenu>

namespace puertas::editor {

/// A menu whose commands act on a workspace, and are enabled only while they can.
class WorkspaceMenu : public QMenu {
    Q_OBJECT

public:
    const QList<QAction*>& forToolBar() const { return m_forToolBar; }

protected:
    using Condition = std::function<bool(Tab&)>;

    WorkspaceMenu(Workspace& workspace, const Text& title, QWidget* parent);

    Workspace& workspace() const { return m_workspace; }
    QAction* addCommand(const ActionSpec& spec, std::function<void()> run);
    /// It needs a current tab. A number half typed in the properties is taken before it runs.
    QAction* addTabCommand(
        const ActionSpec& spec, std::function<void(Tab&)> run,
        Condition isPossible = [](Tab&) { return true; });

    QList<QAction*> m_forToolBar;

private:
    void followCurrentTab();
    void updateCommands();

    Workspace& m_workspace;
    std::vector<std::pair<QAction*, Condition>> m_conditions;
    QMetaObject::Connection m_following;
};

} // namespace puertas::editor
