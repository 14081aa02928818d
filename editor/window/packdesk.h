#pragma once

#include "editor/window/workspace.h"

namespace puertas::editor {

class PackEditor;

/// What a pack's tab needs of the other tabs: its levels open in tabs of their own, and levels to add.
///
/// A level's tab and its entry in the pack follow each other. A run of edits there becomes one step of the
/// pack's history, so the pack alone has unsaved work. The tab closes when its entry, or the pack's tab,
/// goes.
class PackDesk : public QObject {
    Q_OBJECT

public:
    explicit PackDesk(Workspace& workspace);

    /// Goes to that level's tab, opening it if need be.
    Tab& openLevel(Tab& packTab, int index);
    /// The language in which a play-test reads a pack.
    static QString previewLanguageOf(Tab& packTab);
    /// A tab's level as a play-test gets it: one of a pack is in that language.
    static Level playableOf(Tab& levelTab);

private:
    struct Link {
        Tab* pack;
        quint64 handle;
    };

    void adopt(Tab& tab);
    void pushToPack(Tab& levelTab);
    void pullFromPack(Tab& packTab);
    void dress(Tab& packTab);
    void showHeat(Tab& packTab);
    void release(Tab& tab);
    void chooseLevels(PackEditor& editor);

    Workspace& m_workspace;
    std::map<Tab*, Link> m_links; ///< By the level's tab.
    bool m_isCopying = false;
};

} // namespace puertas::editor
