#pragma once

#include "editor/window/packdesk.h"

namespace puertas::editor {

/// What goes out to other people and comes back from them: share codes, and their runs.
class Exchange : public QObject {
    Q_OBJECT

public:
    Exchange(Workspace& workspace, PackDesk& packs);

    /// A level that was won in a play-test, and not changed since, goes with that run as its proof.
    void copyCode(Tab& tab);
    /// Draws a play-test's path over its level. A win becomes its proof, unless it is borrowed: a bot's,
    /// or one that the player did not play from the start.
    void showPlayTest(Tab& tab, const Replay& run, bool isBorrowed);

private:
    /// For a code that is too long for a chat.
    void offerFile(Tab& tab, const QString& code);
    /// Over the open level that it was played on, or a pack's, or else its own.
    void showRun(const files::SharedRun& shared);
    Tab* tabPlayedBy(const Replay& run);

    Workspace& m_workspace;
    PackDesk& m_packs;
};

} // namespace puertas::editor
