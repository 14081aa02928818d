#pragma once

#include "editor/window/workspacemenu.h"

#include <QDialog>

class QMainWindow;

namespace puertas::editor {

/// The pages of `docs/`, which the program carries inside it.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);
};

class HelpMenu : public WorkspaceMenu {
    Q_OBJECT

public:
    HelpMenu(Workspace& workspace, QMainWindow& window);
};

} // namespace puertas::editor
