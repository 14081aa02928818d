#include "app/playwindow.h"

#include "app/game/replayscreen.h"
#include "app/input/padkeys.h"
#include "app/services.h"
#include "app/settings/settingsdialog.h"
#include "app/ui/notice.h"
#include "app/ui/stage.h"
#include "model/files/content.h"
#include "resources/folders.h"
#include "resources/language/languagemenu.h"

#include <QApplication>
#include <QClipboard>
#include <QDateTime>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QTimer>
#include <QWindow>

namespace puertas {

PlayWindow::PlayWindow(Services& services)
    : m_services(services), m_stage(new Stage), m_navigator(*m_stage, services)
{
    setCentralWidget(m_stage);
    setAcceptDrops(true);
    setMinimumSize(960, 540);
    resize(QSize(1280, 720).boundedTo(QWidget::screen()->availableSize()));
    keepWritten(this, &QWidget::setWindowTitle, [] { return tr("Puertas"); });
    createMenus();
    QPalette night(nightTheme.raised, nightTheme.deep.darker(130));
    night.setColor(QPalette::Highlight, nightTheme.raised);
    menuBar()->setPalette(night);

    connect(&m_navigator, &Navigator::failed, this,
            [this](const QString& headline, const QString& details) { showNotice(this, headline, details); });
    connect(&m_navigator, &Navigator::busyChanged, this,
            [this](bool busy) { busy ? setCursor(Qt::BusyCursor) : unsetCursor(); });
    connect(&m_navigator, &Navigator::settingsRequested, this, &PlayWindow::showSettings);
    connect(&m_navigator, &Navigator::saveReplayRequested, this, &PlayWindow::chooseFileForReplay);
    connect(&services.gamepads, &Gamepads::pressed, this, &PlayWindow::padPressed);
    connect(&services.gamepads, &Gamepads::released, this, [this](int pad, PadButton button) {
        if (GameScreen* game = m_navigator.gameScreen())
            game->padReleased(pad, button);
    });
    connect(qApp, &QApplication::focusWindowChanged, this, &PlayWindow::followVisibility);
}

PlayWindow::~PlayWindow()
{
    // Going away moves the focus, and nothing may answer that once this class's part of the window is gone.
    qApp->disconnect(this);
    delete m_stage;
}

Screen* PlayWindow::screen() const
{
    return m_stage->current();
}

QAction* PlayWindow::addCommand(QMenu* menu, const QString& name, const Text& text,
                                const QKeySequence& shortcut, std::function<void()> run)
{
    auto* action = new QAction(this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    keepWritten(action, &QAction::setText, text);
    connect(action, &QAction::triggered, this, std::move(run));
    menu->addAction(action);
    addAction(action); // So that the shortcut works in full screen, without the menu bar.
    return action;
}

void PlayWindow::createMenus()
{
    const auto addMenu = [this](const Text& title) {
        QMenu* menu = menuBar()->addMenu(QString());
        keepWritten(menu, &QMenu::setTitle, title);
        return menu;
    };

    QMenu* file = addMenu([] { return tr("&Archivo"); });
    addCommand(
        file, "open", [] { return tr("&Abrir un nivel o una partida…"); }, QKeySequence::Open,
        [this] { chooseFileToOpen(); });
    addCommand(
        file, "library", [] { return tr("Mis &niveles"); }, Qt::CTRL | Qt::Key_L,
        [this] { m_navigator.showLibrary(std::nullopt); });
    QAction* save = addCommand(
        file, "saveReplay", [] { return tr("&Guardar la partida…"); }, QKeySequence::Save,
        [this] { chooseFileForReplay(); });
    file->addSeparator();
    addCommand(
        file, "editor", [] { return tr("&Editor de niveles"); }, Qt::CTRL | Qt::Key_E,
        [this] { emit m_navigator.editorRequested(); });
    file->addSeparator();
    addCommand(
        file, "quit", [] { return tr("&Salir"); }, Qt::CTRL | Qt::Key_Q,
        [this] { emit m_navigator.quitRequested(); });

    QMenu* game = addMenu([] { return tr("&Juego"); });
    QAction* pause = addCommand(
        game, "pause", [] { return tr("&Pausa"); }, Qt::Key_F3,
        [this] { m_navigator.gameScreen()->togglePause(); });
    QAction* restart = addCommand(
        game, "restart", [] { return tr("&Reiniciar"); }, Qt::Key_F2,
        [this] { m_navigator.gameScreen()->restart(); });
    QAction* copySeed = addCommand(
        game, "copySeed", [] { return tr("&Copiar la semilla"); }, QKeySequence::Copy,
        [this] {
            QApplication::clipboard()->setText(QString::number(*m_navigator.gameScreen()->session().seed()));
        });
    addCommand(
        game, "menu", [] { return tr("&Menú principal"); }, {}, [this] { m_navigator.showMenu(); });

    QMenu* options = addMenu([] { return tr("&Opciones"); });
    addCommand(
        options, "fullScreen", [] { return tr("&Pantalla completa"); }, Qt::Key_F11,
        [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    QAction* mute = addCommand(
        options, "mute", [] { return tr("&Silenciar"); }, Qt::Key_F9,
        [this] {
            m_services.settings.set(Settings::muted, m_services.settings.value(Settings::muted) == 0);
        });
    mute->setCheckable(true);
    addCommand(
        options, "settings", [] { return tr("&Ajustes…"); }, Qt::CTRL | Qt::Key_Comma,
        [this] { showSettings(); });
    menuBar()->addMenu(new LanguageMenu(m_services.languages, this));

    const auto showState = [=, this] {
        const GameScreen* playing = m_navigator.gameScreen();
        save->setEnabled(playing || qobject_cast<ReplayScreen*>(screen()));
        pause->setEnabled(playing);
        restart->setEnabled(playing);
        copySeed->setEnabled(playing && playing->session().seed());
        mute->setChecked(m_services.settings.value(Settings::muted) != 0);
    };
    connect(m_stage, &Stage::presented, this, showState);
    connect(&m_services.settings, &Settings::changed, this, showState);
    showState();
}

void PlayWindow::showSettings()
{
    auto* dialog = new SettingsDialog(m_services, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void PlayWindow::chooseFileToOpen()
{
    auto* dialog = new QFileDialog(this, tr("Abrir un nivel o una partida"), createdPathOf(Folder::Levels));
    dialog->setNameFilters({tr("Niveles y partidas (%1)").arg("*.mapa *.torre *.partida *.txt *.csv"),
                            tr("Todos los archivos (%1)").arg('*')});
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setSidebarUrls(dialog->sidebarUrls() << QUrl::fromLocalFile(pathOf(Folder::Levels))
                                                 << QUrl::fromLocalFile(createdPathOf(Folder::Replays)));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, &m_navigator, &Navigator::open);
    dialog->open();
}

void PlayWindow::chooseFileForReplay()
{
    const Replay replay = *m_navigator.recording();
    auto* dialog = new QFileDialog(this, tr("Guardar la partida"), createdPathOf(Folder::Replays),
                                   tr("Partidas (%1)").arg("*." + files::replaySuffix));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(files::replaySuffix);
    dialog->selectFile(gameNames[gameOf(replay)] +
                       QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmmss.") + files::replaySuffix);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, [this, replay](const QString& path) {
        if (const auto failure = files::save(path, replay))
            showNotice(this, tr("No se pudo guardar la partida."), failure->message);
    });
    dialog->open();
}

void PlayWindow::padPressed(int pad, PadButton button)
{
    GameScreen* game = m_navigator.gameScreen();
    const bool isCovered = QApplication::activeModalWidget() || QApplication::activePopupWidget();
    if (!game || isCovered || !game->padPressed(pad, button))
        pressMenuKey(button);
}

/// Out of sight, the window makes no sound; without the keyboard, it does not listen to the pads either.
void PlayWindow::followVisibility()
{
    const bool isSeen = m_wasPainted && isVisible() && !isMinimized();
    const QWidget* active = QApplication::activeWindow();
    m_services.audio.setMuted(!isSeen || m_services.settings.value(Settings::muted) != 0);
    m_services.gamepads.setListening(isSeen && active && (active == this || active->parentWidget() == this));
}

bool PlayWindow::event(QEvent* event)
{
    const bool handled = QMainWindow::event(event);
    switch (event->type()) {
    case QEvent::WindowStateChange: menuBar()->setVisible(!isFullScreen()); [[fallthrough]];
    case QEvent::Show:
    case QEvent::Hide: followVisibility(); break;
    case QEvent::Paint:
    case QEvent::UpdateRequest:
        if (!std::exchange(m_wasPainted, true)) {
            connect(&m_services.settings, &Settings::changed, this, &PlayWindow::followVisibility);
            QTimer::singleShot(0, this, [this] {
                followVisibility();
                m_services.audio.start();
            });
        }
        break;
    default: break;
    }
    return handled;
}

void PlayWindow::closeEvent(QCloseEvent* event)
{
    emit closing(event);
    if (event->isAccepted())
        m_navigator.leaveScreen();
}

void PlayWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void PlayWindow::dropEvent(QDropEvent* event)
{
    m_navigator.open(event->mimeData()->urls().value(0).toLocalFile());
    activateWindow();
}

} // namespace puertas
