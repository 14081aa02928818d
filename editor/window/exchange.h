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
    /// Draws a play-test's path over its level, and remembers it if it won unaided.
    void showPlayTest(Tab& tab, const Replay& run, bool hadHeadStart);

private:
    /// Over the open level that it was played on, or a pack's, or else its own.
    void showRun(const Replay& run);
    Tab* tabPlayedBy(const Replay& run);

    Workspace& m_workspace;
    PackDesk& m_packs;
};

} // namespace puertas::editor
