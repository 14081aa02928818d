#pragma once

#include "editor/storage/lastrun.h"
#include "model/level.h"
#include "model/pack.h"
#include "resources/drawing/levelexport.h"

#include <QMainWindow>
#include <QPointer>

#include <memory>

class QStackedWidget;

namespace puertas {
class Languages;
}

namespace puertas::editor {

class Docks;
class Exchange;
class FileMenu;
class PackDesk;
class RecoveryOffer;
class ReportDesk;
class StatusLine;
class Tab;
class Workspace;

/// The level editor. It does not know the play window: it only asks for a level to be played.
///
/// The workspace in the middle holds the tabs. Whenever another becomes current, the window lends that tab's
/// palette, properties and report to the docks, and its tools and commands to the menus and the tool bar.
class EditorWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit EditorWindow(Languages& languages);
    ~EditorWindow() override;

    /// Reopens the last tabs, opens some more files, and offers the drafts that a crash left.
    void restoreSession(const QStringList& morePaths = {});
    /// The tab comes once the file has been read, or else a notice that says why not.
    void open(const QString& path);
    /// As a new untitled tab. In a pack, that level is selected.
    void openCopy(const Work& work, int levelIndex = 0);
    /// Asks about all unsaved work, and returns whether the window may go. If so, none is left.
    bool confirmClose();
    /// For when the program is about to end without a chance to ask. Unsaved work goes to its recovery files.
    void keepEverything();
    /// Latest first.
    static QStringList recentFiles() { return lastrun::recentFiles(); }
    /// Draws the path of a play-test over the draft that asked for it. Only the designer's own win is a
    /// proof.
    void showPlayed(const Replay& replay, bool isOwnWin = true);
    void exportPagesWith(PageExporter exporter);

signals:
    /// The level is free of errors. A map without a seed comes with that of the deal being previewed.
    void playRequested(const puertas::Level& level, const puertas::Skin& skin);
    /// To play on from the end of a recording.
    void headStartRequested(const puertas::Replay& soFar, const puertas::Skin& skin);
    /// A player's run at a level of a pack.
    void watchRequested(const puertas::Replay& run, const puertas::Skin& skin);
    void packPlayRequested(const puertas::Pack& pack, int firstLevel, const QString& language);
    /// From a file, before any edit.
    void levelOpened(const puertas::Level& level);
    void gamesRequested();
    void quitRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    FileMenu* buildMenus(Languages& languages);
    void buildCentre(const FileMenu& fileMenu);
    QToolBar* addBar(const QString& name);
    void followCurrentTab();
    void lendActions(Tab* tab);
    void writeTitle();
    void rememberTabs();
    void rememberLayout();
    void play(Tab& tab);
    void playPack(Tab& tab);

    lastrun::OpenFiles m_lastRun = lastrun::openFiles();
    std::unique_ptr<Docks> m_docks;
    std::unique_ptr<Workspace> m_workspace; ///< Its tabs own widgets in the docks, so it has to go first.
    std::unique_ptr<PackDesk> m_packs;
    std::unique_ptr<Exchange> m_exchange;
    std::unique_ptr<ReportDesk> m_reports;
    StatusLine* m_status;
    RecoveryOffer* m_recovery = nullptr;
    QStackedWidget* m_pages = nullptr;
    QMenu* m_toolsMenu = nullptr;
    QMenu* m_levelMenu = nullptr;
    QToolBar* m_levelBar = nullptr;
    QPointer<Tab> m_followed;
    struct {
        QPointer<Tab> tab;
        bool hadHeadStart = false;
    } m_playTest;
};

} // namespace puertas::editor
