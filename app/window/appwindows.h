#pragma once

#include "app/session/services.h"
#include "app/storage/migration.h"
#include "app/window/exitwatch.h"
#include "app/window/navigator.h"

#include <memory>

class QCloseEvent;

namespace puertas {

class PlayWindow;
namespace editor {
class EditorWindow;
}

/// The program's two windows, each made when it is first needed, and what passes between them.
/// The settings must be open; see openSettings().
class AppWindows : public QObject {
    Q_OBJECT

public:
    explicit AppWindows(Languages& languages);
    ~AppWindows() override;

    Services& services() { return m_services; }
    /// These show the window and bring it to the front.
    PlayWindow& showPlayWindow();
    editor::EditorWindow& showEditor(const QStringList& pathsToOpen = {});

    /// Reads the player's progress, brings what is stored up to date, and tells of any file that had to be
    /// set aside. Call it once a window is shown.
    void start(const QStringList& troubles);
    /// Asks about unsaved work first, and does nothing if the user cancels.
    void quit();

private:
    void keepEverything();
    void applySettings();
    void tell(const QString& trouble);
    bool isPlayTesting() const;
    Navigator& beginPlayTest();
    void returnToEditor(const GameFlow::OnScreen* played);
    void closePlayWindow(QCloseEvent* event);

    Services m_services;
    Migration m_migration{m_services.progress};
    std::unique_ptr<PlayWindow> m_play;
    std::unique_ptr<editor::EditorWindow> m_editor;
    bool m_editorCameFirst = false;
    bool m_playWindowIsOnLoan = false; ///< It was hidden before the play-test, and will be after it.
    bool m_isEnding = false;
    ExitWatch m_exitWatch{[this] { keepEverything(); }};
};

} // namespace puertas
