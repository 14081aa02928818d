#pragma once

#include "editor/storage/filewatcher.h"
#include "editor/window/tab.h"
#include "model/jobs/jobqueue.h"
#include "resources/drawing/levelexport.h"

#include <QTabWidget>

namespace puertas::editor {

/// The open tabs: opening, saving and closing them, and watching their files.
///
/// Files are read on one queue, so tabs appear in the order asked for, and a file never gets two. Each tab
/// answers for its own file and backup. The workspace asks the questions that concern them, and reports every
/// failure through one signal.
class Workspace : public QTabWidget {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    /// Null when nothing is open.
    Tab* current() const { return static_cast<Tab*>(currentWidget()); }
    std::vector<Tab*> tabs() const;
    /// Of the tabs that have a file.
    QStringList paths() const;

    /// Files and pasted text are read through this, and exports are written.
    JobQueue& fileJobs() { return m_fileJobs; }

    /// Both make the tab current.
    Tab* add(const Work& work, LevelFile file = {});
    /// For a level that exists nowhere else, and so is unsaved work before any edit.
    Tab* addUnsaved(const Work& work);
    /// A board goes into the current level, and any level into the current pack. All else gets a new tab.
    void paste(const LevelFile& text);
    /// Goes to the file's tab if it has one. `then` gets the tab or, after failed(), null.
    void open(
        const QString& path, const std::function<void(Tab*)>& then = [](Tab*) {});
    /// Afterwards the current tab is still current. If there was none, it is that of `current`.
    void reopen(const QStringList& paths, const QString& current);

    // Each of these returns false if it failed or the user cancelled.
    bool save(Tab& tab);
    bool saveAs(Tab& tab);
    bool closeTab(Tab& tab);
    /// Afterwards no tab has unsaved work. Those that can go back to their file stay open.
    bool settleAll();

    /// The kind of file with that extension, if any, is offered first.
    void exportTab(Tab& tab, const QString& suffix = {});
    PictureExtras& pictureExtras() { return m_pictureExtras; }
    void exportPagesWith(PageExporter exporter) { m_exportPage = std::move(exporter); }
    /// Closes it without a question.
    void drop(Tab& tab);

signals:
    void failed(const QString& message);
    /// About a file or a text that was read, but not all of it.
    void remarked(const QString& message);
    void opened(const puertas::Level& level);
    /// A replay has been opened or pasted. It gets no tab of its own.
    void runArrived(const puertas::files::SharedRun& run);
    /// Likewise, for players' reports. The remark names any broken codes beside them.
    void reportsArrived(const std::vector<puertas::Report>& reports, const QString& remark);
    void tabCreated(puertas::editor::Tab& tab);
    void aboutToDrop(puertas::editor::Tab& tab);
    /// A tab has come, gone, been chosen or been given another file.
    void tabsChanged();
    void captionChanged();

private:
    enum class Answer { Saved, Discarded, Cancelled };

    /// False if that left something for the user to read.
    bool finishFileJobs();
    Answer askAbout(Tab& tab);
    Tab* tabOf(const QString& path) const;
    Tab* present(const LevelFile& file);
    bool passOnReportsIn(const LevelFile& file);
    void report(const LevelFile& file);
    void presentAgain(const std::vector<LevelFile>& files, const QString& current);
    /// Asks before writing over what another program has put in the tab's own file.
    bool mayWrite(Tab& tab, const QString& path);
    bool saveTo(Tab& tab, const QString& path);
    void exportTo(Tab& tab, const QString& path);

    void writeCaption(Tab& tab);
    void watchFiles();
    bool m_isReopening = false;
    PictureExtras m_pictureExtras;
    PageExporter m_exportPage;
    FileWatcher m_watcher;
    JobQueue m_fileJobs;
};

} // namespace puertas::editor
