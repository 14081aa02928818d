#pragma once

#include "editor/window/tab.h"

#include <QFileSystemWatcher>
#include <QTabWidget>

namespace puertas::editor {

/// The open tabs: opening, saving and closing them, and watching their files.
class Workspace : public QTabWidget {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    /// Null when nothing is open.
    Tab* current() const { return static_cast<Tab*>(currentWidget()); }
    std::vector<Tab*> tabs() const;

    /// Both make the tab current.
    Tab* add(const Level& level, const QString& path = {});
    /// For a level that exists nowhere else, and so is unsaved work before any edit.
    void addUnsaved(const Level& level) { add(level)->document().history().resetClean(); }
    /// Goes to the file's tab if it has one. Null, after failed(), if it cannot be opened.
    Tab* open(const QString& path);
    /// Leaves the current tab current. If there is none, goes to that of `current`.
    void reopen(const QStringList& paths, const QString& current);

    // Each of these returns false if it failed or the user cancelled.
    bool save(Tab& tab);
    bool saveAs(Tab& tab);
    bool closeTab(Tab& tab);
    /// Afterwards no tab has unsaved work. Those whose file can be read again stay open.
    bool settleAll();

    void exportTab(Tab& tab);
    /// Makes an edit of a number that is still being typed.
    static void finishTyping();

signals:
    void failed(const QString& message);
    /// A tab has come, gone, been chosen or been given another file.
    void tabsChanged();
    void captionChanged();

private:
    enum class Answer { Saved, Discarded, Cancelled };

    Answer askAbout(Tab& tab);
    Tab* tabOf(const QString& path) const;
    bool saveTo(Tab& tab, const QString& path);
    void drop(Tab& tab);
    void writeCaption(Tab& tab);
    void watchFiles();
    void checkFiles();

    QFileSystemWatcher m_watcher;
    QTimer m_settling; ///< Lets another program finish writing before its file is read.
};

} // namespace puertas::editor
