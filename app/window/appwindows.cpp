#include "app/window/appwindows.h"

#include "app/scene/tween.h"
#include "app/web/pageexport.h"
#include "app/window/playwindow.h"
#include "editor/window/editorwindow.h"
#include "model/files/settingsfile.h"
#include "resources/dialogs/notice.h"

#include <QCloseEvent>
#include <QDir>
#include <QGuiApplication>
#include <QScopedValueRollback>
#include <QSessionManager>
#include <QThreadPool>

namespace puertas {
namespace {

void bringToFront(QWidget& window)
{
    // Wayland lets no window raise itself, but a compositor puts a new one in front.
    if (QGuiApplication::platformName().startsWith("wayland") && !window.isActiveWindow())
        window.hide();
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.show();
    window.raise();
    window.activateWindow();
}

} // namespace

AppWindows::AppWindows(Languages& languages) : m_services(languages)
{
    connect(&languages, &Languages::picked, &m_services.settings, &Settings::setLanguage);
    connect(&m_services.settings, &Settings::changed, this, &AppWindows::applySettings);
    connect(&m_services.progress, &Progress::troubled, this, &AppWindows::tell);
    connect(&m_services.savedGames, &SavedGames::troubled, this, &AppWindows::tell);
    connect(&m_services.diary, &Diary::troubled, this, &AppWindows::tell);
    connect(&SettingsWriter::instance(), &SettingsWriter::failed, this, &AppWindows::tell);
    connect(qGuiApp, &QGuiApplication::saveStateRequest, this, [this](QSessionManager& session) {
        if (m_editor && m_editor->isVisible())
            session.setRestartCommand(session.restartCommand() << "--edit");
    });
    applySettings();
}

AppWindows::~AppWindows()
{
    m_editor.reset();
    m_play.reset();
    m_services.referee.stopGrading();
    m_migration.stop();
    // That has cancelled their jobs. One that is still drawing needs the application until it ends.
    QThreadPool::globalInstance()->waitForDone();
}

void AppWindows::start(const QStringList& troubles)
{
    for (const QString& trouble : troubles)
        tell(trouble);
    m_services.progress.load();
    m_migration.run(editor::EditorWindow::recentFiles());
    m_services.referee.gradeWaitingGames();
    m_services.languages.watchUserFolder();
}

PlayWindow& AppWindows::showPlayWindow()
{
    if (!m_play) {
        m_play = std::make_unique<PlayWindow>(m_services);
        Navigator* navigator = &m_play->navigator();
        connect(&navigator->sharing(), &Sharing::workOpened, this,
                [this](const Work& work) { m_migration.meet(work); });
        connect(navigator, &Navigator::editorRequested, this, [this] { showEditor(); });
        connect(navigator, &Navigator::editRequested, this,
                [this](const QString& path) { showEditor({path}); });
        connect(navigator, &Navigator::editCopyRequested, this,
                [this](const Work& work, int levelIndex) { showEditor().openCopy(work, levelIndex); });
        connect(navigator, &Navigator::playTestEnded, this, &AppWindows::returnToEditor);
        connect(navigator, &Navigator::quitRequested, this, &AppWindows::quit);
        connect(m_play.get(), &PlayWindow::closing, this, &AppWindows::closePlayWindow);
    }
    bringToFront(*m_play);
    return *m_play;
}

editor::EditorWindow& AppWindows::showEditor(const QStringList& pathsToOpen)
{
    if (m_editor) {
        bringToFront(*m_editor);
        for (const QString& path : pathsToOpen)
            m_editor->open(path);
        return *m_editor;
    }
    m_editorCameFirst = !m_play;
    m_editor = std::make_unique<editor::EditorWindow>(m_services.languages);
    m_editor->exportPagesWith(web::exportPage);
    connect(m_editor.get(), &editor::EditorWindow::watchRequested, this,
            [this](const Replay& run, const Skin& skin) { beginPlayTest().watchForEditor(run, skin); });
    connect(m_editor.get(), &editor::EditorWindow::playRequested, this,
            [this](const Level& level, const Skin& skin) { beginPlayTest().playTest(level, skin); });
    connect(m_editor.get(), &editor::EditorWindow::headStartRequested, this,
            [this](const Replay& soFar, const Skin& skin) { beginPlayTest().playTestFrom(soFar, skin); });
    connect(m_editor.get(), &editor::EditorWindow::packPlayRequested, this,
            [this](const Pack& pack, int first, const QString& language) {
                beginPlayTest().playTest(pack, first, language);
            });
    connect(m_editor.get(), &editor::EditorWindow::levelOpened, this,
            [this](const Level& level) { m_migration.meet(level); });
    connect(m_editor.get(), &editor::EditorWindow::quitRequested, this, &AppWindows::quit);
    connect(m_editor.get(), &editor::EditorWindow::gamesRequested, this, [this] {
        m_playWindowIsOnLoan = false;
        if (PlayWindow& window = showPlayWindow(); !window.screen())
            window.navigator().showMenu();
    });
    bringToFront(*m_editor);
    m_editor->restoreSession(pathsToOpen);
    return *m_editor;
}

void AppWindows::quit()
{
    if (m_editor && m_editor->isVisible() && !m_editor->close())
        return;
    if (m_play)
        m_play->close();
}

void AppWindows::keepEverything()
{
    const QScopedValueRollback ending(m_isEnding, true);
    if (m_editor)
        m_editor->keepEverything();
    if (m_play)
        m_play->keepEverything();
    m_services.referee.stopGrading();
}

void AppWindows::applySettings()
{
    const Settings& settings = m_services.settings;
    Tween::setLength(settings.value(Settings::animationLength));
    m_services.audio.setVolumes(settings.value(Settings::musicVolume),
                                settings.value(Settings::effectsVolume));
}

void AppWindows::tell(const QString& trouble)
{
    if (m_isEnding) { // There may be no display to show it on.
        qWarning("%s", qPrintable(trouble));
        return;
    }
    QWidget* window = m_play && m_play->isVisible() ? static_cast<QWidget*>(m_play.get()) : m_editor.get();
    showNotice(window, tr("Hubo un problema con tus datos guardados."), trouble);
}

bool AppWindows::isPlayTesting() const
{
    const GameScreen* game = m_play ? m_play->navigator().gameScreen() : nullptr;
    return game && game->purpose() == GameScreen::Purpose::PlayTest;
}

Navigator& AppWindows::beginPlayTest()
{
    if (!isPlayTesting())
        m_playWindowIsOnLoan = !m_play || !m_play->isVisible();
    return showPlayWindow().navigator();
}

void AppWindows::returnToEditor(const GameFlow::OnScreen* played)
{
    if (editor::EditorWindow& editor = showEditor(); played)
        editor.showPlayed(played->attempt.replay, played->isByAuthor);
    if (std::exchange(m_playWindowIsOnLoan, false))
        m_play->hide();
}

void AppWindows::closePlayWindow(QCloseEvent* event)
{
    if (!m_editor || !m_editor->isVisible())
        return;
    if (isPlayTesting()) {
        event->ignore();
        emit m_play->screen()->dismissed();
    } else if (!m_editorCameFirst) {
        // The window that the program was started with takes the other one with it.
        event->setAccepted(m_editor->close());
    }
}

} // namespace puertas
