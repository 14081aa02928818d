#include "editor/editorwindow.h"

namespace puertas::editor {

EditorWindow::EditorWindow(Languages&) {}

void EditorWindow::restoreSession() {}

void EditorWindow::open(const QString&) {}

void EditorWindow::openCopy(const Level&) {}

bool EditorWindow::confirmClose()
{
    return true;
}

void EditorWindow::showPlayed(const Replay&) {}

} // namespace puertas::editor
