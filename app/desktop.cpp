#include "app/desktop.h"

#include "app/playwindow.h"
#include "app/scene/tween.h"
#include "app/ui/notice.h"
#include "editor/editorwindow.h"

#include <QCloseEvent>
#include <QThreadPool>

namespace puertas {
namespace {

void bringToFront(QWidget& window)
{
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.show();
    window.raise();
    window.activateWindow();
}

} // namespace

Desktop::Desktop(Languages& languages) : m_services(languages)
{
    connect(&languages, &Languages::picked, &m_services.settings, &Settings::setLanguage);
    connect(&m_services.settings, &Settings::changed, this, &Desktop::applySettings);
    connect(&m_services.progress, &Progress::troubled, this, &Desktop::tell);
    connect(&m_services.savedGames, &SavedGames::troubled, this, &Desktop::tell);
    applySettings();
}

Desktop::~Desktop()
{
    m_editor.reset();
    m_play.reset();
    // That has cancelled their jobs. One that is still drawing needs the application until it ends.
    QThreadPool::globalInstance()->waitForDone();
}

void Desktop::start(const QStringList& troubles)
{
    for (const QString& trouble : troubles)
        tell(trouble);
    m_services.progress.load();
    m_services.languages.watchUserFolder();
}

PlayWindow& Desktop::showPlayWindow()
{
    if (!m_play) {
        m_play = std::make_unique<PlayWindow>(m_services);
        const Navigator* navigator = &m_play->navigator();
        connect(navigator, &Navigator::editorRequested, this, [this] { showEditor(); });
        connect(navigator, &Navigator::editRequested, this,
                [this](const QString& path) { showEditor({path}); });
        connect(navigator, &Navigator::editCopyRequested, this,
                [this](const Level& level) { showEditor().openCopy(level); });
        connect(navigator, &Navigator::playTestEnded, this, &Desktop::returnToEditor);
        connect(navigator, &Navigator::quitRequested, this, &Desktop::quit);
        connect(m_play.get(), &PlayWindow::closing, this, &Desktop::closePlayWindow);
    }
    bringToFront(*m_play);
    return *m_play;
}

editor::EditorWindow& Desktop::showEditor(const QStringList& pathsToOpen)
{
    if (m_editor) {
        bringToFront(*m_editor);
        for (const QString& path : pathsToOpen)
            m_editor->open(path);
        return *m_editor;
    }
    m_editorCameFirst = !m_play;
    m_editor = std::make_unique<editor::EditorWindow>(m_services.languages);
    connect(m_editor.get(), &editor::EditorWindow::playRequested, this, &Desktop::playTest);
    connect(m_editor.get(), &editor::EditorWindow::quitRequested, this, &Desktop::quit);
    connect(m_editor.get(), &editor::EditorWindow::gamesRequested, this, [this] {
        m_playWindowIsOnLoan = false;
        if (PlayWindow& window = showPlayWindow(); !window.screen())
            window.navigator().showMenu();
    });
    bringToFront(*m_editor);
    m_editor->restoreSession(pathsToOpen);
    return *m_editor;
}

void Desktop::quit()
{
    if (m_editor && m_editor->isVisible() && !m_editor->close())
        return;
    if (m_play)
        m_play->close();
}

void Desktop::applySettings()
{
    const Settings& settings = m_services.settings;
    Tween::setLength(settings.value(Settings::animationLength));
    m_services.audio.setVolumes(settings.value(Settings::musicVolume),
                                settings.value(Settings::effectsVolume));
}

void Desktop::tell(const QString& trouble)
{
    QWidget* window = m_play && m_play->isVisible() ? static_cast<QWidget*>(m_play.get()) : m_editor.get();
    showNotice(window, tr("Hubo un problema con tus datos guardados."), trouble);
}

bool Desktop::isPlayTesting() const
{
    const GameScreen* game = m_play ? m_play->navigator().gameScreen() : nullptr;
    return game && game->purpose() == GameScreen::Purpose::PlayTest;
}

void Desktop::playTest(const Level& level)
{
    if (!isPlayTesting())
        m_playWindowIsOnLoan = !m_play || !m_play->isVisible();
    showPlayWindow().navigator().playTest(level);
}

void Desktop::returnToEditor(const Replay& played)
{
    showEditor().showPlayed(played);
    if (std::exchange(m_playWindowIsOnLoan, false))
        m_play->hide();
}

void Desktop::closePlayWindow(QCloseEvent* event)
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
