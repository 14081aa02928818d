#pragma once

#include "editor/window/workspacemenu.h"

namespace puertas::editor {

class FileMenu : public WorkspaceMenu {
    Q_OBJECT

public:
    /// The ways to get a level.
    struct Beginnings {
        QList<QAction*> blanks; ///< One for each kind of document.
        QAction* generated;
        QAction* builtIn;
        QAction* example;
        QAction* open;
    };

    FileMenu(Workspace& workspace, QWidget* parent);

    const Beginnings& beginnings() const { return m_beginnings; }

signals:
    void playChosen(puertas::editor::Tab& tab);
    void codeChosen(puertas::editor::Tab& tab);
    void gamesChosen();
    void quitChosen();

private:
    QMenu* addNewMenu();
    void addRecentMenu();
    void open();

    Beginnings m_beginnings{};
};

} // namespace puertas::editor
