#pragma once

#include "model/level.h"

#include <QMainWindow>

namespace puertas {
class Languages;
}

namespace puertas::editor {

/// The level editor. It does not know the play window: it only asks for a level to be played.
class EditorWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit EditorWindow(Languages& languages);

    /// Reopens the last tabs, then offers the drafts that a crash left, without blocking.
    void restoreSession();
    /// Says why if it cannot.
    void open(const QString& path);
    /// As a new untitled tab.
    void openCopy(const Level& level);
    /// Asks about all unsaved work, and returns whether the window may go.
    bool confirmClose();
    /// Draws the path of a play-test over the draft that asked for it.
    void showPlayed(const Replay& replay);

signals:
    /// The level is free of errors. A map without a seed comes with that of the deal being previewed.
    void playRequested(const puertas::Level& level);
    void gamesRequested();
    void quitRequested();
};

} // namespace puertas::editor
