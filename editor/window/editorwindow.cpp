#include "editor/window/editorwindow.h"

#include "editor/pack/packeditor.h"
#include "editor/panels/propertyform.h"
#include "editor/window/docks.h"
#include "editor/window/editmenu.h"
#include "editor/window/exchange.h"
#include "editor/window/filemenu.h"
#include "editor/window/focusreturn.h"
#include "editor/window/helpmenu.h"
#include "editor/window/recoveryoffer.h"
#include "editor/window/reportdesk.h"
#include "editor/window/startpage.h"
#include "editor/window/statusline.h"
#include "editor/window/viewmenu.h"
#include "resources/dialogs/screenfit.h"
#include "resources/drawing/sprites.h"
#include "resources/keyboard/physicalkey.h"
#include "resources/language/languages.h"
#include "resources/translating/languagemenu.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace puertas::editor {
namespace {

/// The few commands that a newcomer has to find show their names.
void addToBar(QToolBar& bar, const QList<QAction*>& actions)
{
    if (!bar.actions().isEmpty())
        bar.addSeparator();
    for (QAction* action : actions) {
        if (action->icon().isNull())
            continue;
        bar.addAction(action);
        auto* button = static_cast<QToolButton*>(bar.widgetForAction(action));
        button->setPopupMode(QToolButton::InstantPopup);
        if (action->priority() == QAction::HighPriority)
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
}

} // namespace

EditorWindow::EditorWindow(Languages& languages)
    : m_docks(std::make_unique<Docks>(*this)), m_workspace(std::make_unique<Workspace>()),
      m_packs(std::make_unique<PackDesk>(*m_workspace)),
      m_exchange(std::make_unique<Exchange>(*m_workspace, *m_packs)),
      m_reports(std::make_unique<ReportDesk>(*m_workspace)), m_status(new StatusLine)
{
    setWindowIcon(sprites::icon("puertas.png"));
    Art::asReceived().dress(*this);
    setAcceptDrops(true);
    setStatusBar(m_status);
    new FocusReturn(*this, *m_workspace);
    buildCentre(*buildMenus(languages));
    fitOnScreen(*this, {1280, 760});
    const lastrun::Layout layout = lastrun::layout();
    restoreGeometry(layout.geometry);
    m_docks->restore(layout.state);

    connect(m_workspace.get(), &Workspace::tabsChanged, this, &EditorWindow::followCurrentTab);
    connect(m_workspace.get(), &Workspace::tabsChanged, this, &EditorWindow::rememberTabs);
    connect(m_workspace.get(), &Workspace::tabCreated, this, [this](Tab& tab) {
        connect(&tab, &Tab::editorBuilt, this, [this, &tab](LevelEditor& editor) {
            connect(&editor, &LevelEditor::headStartRequested, this, [this, &tab](const Replay& soFar) {
                m_playTest = {&tab, true};
                emit headStartRequested(soFar, tab.skin());
            });
        });
    });
    connect(m_reports.get(), &ReportDesk::watchRequested, this, [this](Tab& packTab, const Replay& run) {
        m_playTest = {};
        emit watchRequested(run, packTab.skin());
    });
    connect(m_workspace.get(), &Workspace::opened, this, &EditorWindow::levelOpened);
    connect(m_workspace.get(), &Workspace::captionChanged, this, &EditorWindow::writeTitle);
    connect(&m_workspace->fileJobs(), &JobQueue::busyChanged, this,
            [this](bool busy) { busy ? setCursor(Qt::BusyCursor) : unsetCursor(); });
    bindText(this, [this] { writeTitle(); });
    followCurrentTab();
}

EditorWindow::~EditorWindow() = default;

void EditorWindow::restoreSession(const QStringList& morePaths)
{
    const lastrun::OpenFiles last = std::exchange(m_lastRun, {});
    m_workspace->reopen(last.paths, last.current);
    for (const QString& path : morePaths)
        open(path);
    m_recovery->search();
    // Most files are read by then, which saves painting the start page only to replace it.
    m_workspace->fileJobs().finish(QDeadlineTimer(std::chrono::milliseconds(30)));
}

void EditorWindow::open(const QString& path)
{
    m_workspace->open(path);
}

void EditorWindow::openCopy(const Work& work, int levelIndex)
{
    if (auto* pack = qobject_cast<PackEditor*>(&m_workspace->add(work)->editor()))
        pack->reveal(levelIndex);
}

bool EditorWindow::confirmClose()
{
    if (!m_workspace->settleAll())
        return false;
    rememberTabs();
    rememberLayout();
    return true;
}

void EditorWindow::keepEverything()
{
    finishTyping();
    m_workspace->fileJobs().waitForWork();
    for (Tab* tab : m_workspace->tabs())
        tab->backup().flush();
    if (isVisible())
        rememberLayout();
}

void EditorWindow::exportPagesWith(PageExporter exporter)
{
    m_workspace->exportPagesWith(std::move(exporter));
}

void EditorWindow::showPlayed(const Replay& replay, bool isOwnWin)
{
    if (m_playTest.tab)
        m_exchange->showPlayTest(*m_playTest.tab, replay, m_playTest.hadHeadStart || !isOwnWin);
}

void EditorWindow::keyPressEvent(QKeyEvent* event)
{
    if (!retryByPlace(*event))
        QMainWindow::keyPressEvent(event);
}

void EditorWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(confirmClose());
}

void EditorWindow::resizeEvent(QResizeEvent* event)
{
    QMainWindow::resizeEvent(event);
    m_docks->fitWindow();
}

void EditorWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void EditorWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            open(url.toLocalFile());
}

FileMenu* EditorWindow::buildMenus(Languages& languages)
{
    auto* file = new FileMenu(*m_workspace, this);
    auto* edit = new EditMenu(*m_workspace, this);
    auto* view = new ViewMenu(*m_workspace, this);
    m_toolsMenu = new QMenu(this);
    m_levelMenu = new QMenu(this);
    //: A menu of the menu bar, with the drawing tools, such as the brush and the eraser.
    bindText(m_toolsMenu, &QMenu::setTitle, [] { return tr("&Herramientas"); });
    //: A menu of the menu bar, with commands for the game level being edited.
    bindText(m_levelMenu, &QMenu::setTitle, [] { return tr("&Nivel"); });
    view->addActions(m_docks->toggles());
    for (QMenu* menu : QList<QMenu*>{file, edit, m_toolsMenu, m_levelMenu, view,
                                     new LanguageMenu(languages, this), new HelpMenu(*m_workspace, *this)})
        menuBar()->addMenu(menu);
    connect(file, &FileMenu::playChosen, this, &EditorWindow::play);
    connect(file, &FileMenu::codeChosen, m_exchange.get(), &Exchange::copyCode);
    connect(file, &FileMenu::gamesChosen, this, &EditorWindow::gamesRequested);
    connect(file, &FileMenu::quitChosen, this, &EditorWindow::quitRequested);

    QToolBar* mainBar = addBar("mainBar");
    bindText(mainBar, &QWidget::setWindowTitle, [] { return tr("Barra principal"); });
    addToBar(*mainBar, file->forToolBar());
    addToBar(*mainBar, edit->forToolBar() + view->forToolBar());
    m_levelBar = addBar("levelBar");
    //: The name of the toolbar with the drawing tools, as opposed to the main toolbar.
    bindText(m_levelBar, &QWidget::setWindowTitle, [] { return tr("Barra de herramientas"); });
    return file;
}

void EditorWindow::buildCentre(const FileMenu& fileMenu)
{
    auto* notice = new NoticeBar("notice");
    auto* start = new StartPage(fileMenu);
    m_recovery = new RecoveryOffer(*m_workspace);
    m_pages = new QStackedWidget;
    m_pages->addWidget(start);
    m_pages->addWidget(m_workspace.get());
    connect(m_workspace.get(), &Workspace::failed, notice, &NoticeBar::tell);
    connect(m_workspace.get(), &Workspace::remarked, notice, &NoticeBar::tell);
    connect(m_recovery, &RecoveryOffer::foundDamaged, notice, &NoticeBar::tell);
    connect(start, &StartPage::fileChosen, this, &EditorWindow::open);

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addWidget(m_recovery);
    column->addWidget(notice);
    column->addWidget(m_pages, 1);
}

QToolBar* EditorWindow::addBar(const QString& name)
{
    QToolBar* bar = addToolBar(QString());
    bar->setObjectName(name);
    bar->setIconSize({24, 24});
    return bar;
}

void EditorWindow::followCurrentTab()
{
    Tab* tab = m_workspace->current();
    if (tab && tab == m_followed)
        return;
    m_followed = tab;
    m_docks->follow(tab);
    m_status->follow(tab ? &tab->editor() : nullptr);
    lendActions(tab);
    m_pages->setCurrentIndex(tab ? 1 : 0);
    (tab ? tab : m_pages->currentWidget())->setFocus();
    writeTitle();
}

void EditorWindow::lendActions(Tab* tab)
{
    for (QMenu* menu : {m_toolsMenu, m_levelMenu}) {
        menu->clear();
        menu->menuAction()->setEnabled(tab != nullptr);
    }
    m_levelBar->clear();
    if (!tab)
        return;
    m_toolsMenu->addActions(tab->editor().tools());
    m_levelMenu->addActions(tab->editor().commands());
    addToBar(*m_levelBar, tab->editor().tools());
    addToBar(*m_levelBar, tab->editor().commands());
}

void EditorWindow::writeTitle()
{
    Tab* tab = m_workspace->current();
    // Qt turns [*] into the mark of unsaved work, and takes it literally when doubled.
    const QString name = tab ? tab->title().replace("[*]", "[*][*]") + "[*]" : QString();
    //: The window's title. %1 is the name of the open level or pack.
    setWindowTitle(tab ? tr("%1 — Editor de Puertas").arg(name) : tr("Editor de Puertas"));
    setWindowModified(tab && tab->document().isModified());
}

void EditorWindow::rememberLayout()
{
    lastrun::setLayout({saveGeometry(), m_docks->arrangement()});
}

void EditorWindow::rememberTabs()
{
    Tab* current = m_workspace->current();
    lastrun::setOpenFiles({m_workspace->paths(), current ? current->file().path() : QString()});
}

void EditorWindow::play(Tab& tab)
{
    LevelEditor& editor = tab.editor();
    editor.settle();
    if (tab.document().isPack())
        return playPack(tab);
    const Problems& problems = tab.document().problems();
    if (const auto error = std::ranges::find_if(problems, &Problem::isError); error != problems.end()) {
        m_docks->revealProblems();
        editor.scene().goTo(error->place);
        editor.canvas().announce(tr("Todavía no se puede jugar.") + '\n' + describe(*error));
        return;
    }
    m_playTest = {&tab, false};
    emit playRequested(PackDesk::playableOf(tab), tab.skin());
}

void EditorWindow::playPack(Tab& tab)
{
    const Pack& pack = tab.document().as<Pack>();
    const EntryRef* selected = tab.document().selected<EntryRef>();
    const int first = selected ? selected->index : 0;
    const std::optional<Failure> errors =
        pack.entries.empty() ? Failure{} : whyUnplayable(pack.entries[first].level());
    if (errors)
        return tab.editor().canvas().announce(
            tr("Todavía no se puede jugar.") +
            (pack.entries.empty() ? QString() : '\n' + aboutLevel(first, errors->message)));
    m_playTest = {&tab, false};
    emit packPlayRequested(pack, first, PackDesk::previewLanguageOf(tab));
}

} // namespace puertas::editor
