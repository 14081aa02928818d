#include "editor/window/helpmenu.h"

#include "editor/window/shortcutsheet.h"
#include "resources/help/manual.h"

#include <QMainWindow>

namespace puertas::editor {

HelpMenu::HelpMenu(Workspace& workspace, QMainWindow& window)
    : WorkspaceMenu(workspace, Manual::menuTitle, &window)
{
    addAction(Manual::createAction(window, "editor"));
    addCommand({"shortcuts", [] { return tr("&Atajos de teclado"); }, Qt::SHIFT | Qt::Key_F1}, [&window,
                                                                                                &workspace] {
        (new ShortcutSheet(*window.menuBar(),
                           workspace.current() ? &workspace.current()->editor().palette() : nullptr, &window))
            ->open();
    });
}

} // namespace puertas::editor
