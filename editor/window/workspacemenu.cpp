#include "editor/window/workspacemenu.h"

#include "editor/panels/propertyform.h"

namespace puertas::editor {

WorkspaceMenu::WorkspaceMenu(Workspace& workspace, const Text& title, QWidget* parent)
    : QMenu(parent), m_workspace(workspace)
{
    bindText(this, &QMenu::setTitle, title);
    connect(&workspace, &Workspace::tabsChanged, this, &WorkspaceMenu::followCurrentTab);
}

QAction* WorkspaceMenu::addCommand(const ActionSpec& spec, std::function<void()> run)
{
    QAction* action = makeAction(this, spec, std::move(run));
    addAction(action);
    return action;
}

QAction* WorkspaceMenu::addTabCommand(const ActionSpec& spec, std::function<void(Tab&)> run,
                                      Condition isPossible)
{
    QAction* action = addCommand(spec, [this, isPossible, run = std::move(run)] {
        finishTyping();
        if (Tab& tab = *m_workspace.current(); isPossible(tab))
            run(tab);
    });
    action->setEnabled(false);
    m_conditions.emplace_back(action, std::move(isPossible));
    return action;
}

void WorkspaceMenu::followCurrentTab()
{
    disconnect(m_following);
    if (Tab* tab = m_workspace.current())
        m_following =
            connect(&tab->document(), &Document::shownChanged, this, &WorkspaceMenu::updateCommands);
    updateCommands();
}

void WorkspaceMenu::updateCommands()
{
    Tab* tab = m_workspace.current();
    for (const auto& [action, isPossible] : m_conditions)
        action->setEnabled(tab && isPossible(*tab));
}

} // namespace puertas::editor
