#include "editor/window/helpmenu.h"

#include "editor/window/manual.h"
#include "editor/window/shortcutsheet.h"

#include <QMainWindow>
#include <QMenuBar>

namespace puertas::editor {

HelpMenu::HelpMenu(Workspace& workspace, QMainWindow& window)
    : WorkspaceMenu(
          workspace, [] { return tr("A&yuda"); }, &window)
{
    addCommand({"manual", [] { return tr("&Manual"); }, Qt::Key_F1}, [&window] {
        auto* open = window.findChild<Manual*>();
        Manual* manual = open ? open : new Manual(&window);
        manual->show();
        manual->activateWindow();
    });
    addCommand({"shortcuts", [] { return tr("&Atajos de teclado"); }, Qt::SHIFT | Qt::Key_F1}, [&window,
                                                                                                &workspace] {
        (new ShortcutSheet(*window.menuBar(),
                           workspace.current() ? &workspace.current()->editor().palette() : nullptr, &window))
            ->open();
    });
}

} // namespace puertas::editor
