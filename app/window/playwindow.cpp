#include "app/window/playwindow.h"

#include "app/devices/input/heldkeys.h"
#include "app/devices/input/padkeys.h"
#include "app/session/services.h"
#include "app/window/playmenus.h"
#include "app/window/screenhost.h"
#include "app/window/settings/settingsdialog.h"
#include "resources/dialogs/notice.h"
#include "resources/dialogs/screenfit.h"
#include "resources/keyboard/physicalkey.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDropEvent>
#include <QMimeData>
#include <QTimer>
#include <QWindow>

namespace puertas {

PlayWindow::PlayWindow(Services& services)
    : m_services(services), m_host(new ScreenHost), m_navigator(*m_host, services)
{
    setStyleSheet(nightTheme.frameStyleSheet());
    setCentralWidget(m_host);
    setAcceptDrops(true);
    setMinimumSize(smallestWindow);
    fitOnScreen(*this, {1280, 720});
    //: The name of this game collection, as its logo and window title. It means "doors".
    bindText(this, &QWidget::setWindowTitle, [] { return tr("Puertas"); });
    setMenuBar(new PlayMenus(*this, services));
    new HeldKeys(*this);

    connect(&m_navigator, &Navigator::failed, this,
            [this](const QString& headline, const QString& details) { showNotice(this, headline, details); });
    connect(&m_navigator, &Navigator::settingsRequested, this, &PlayWindow::showSettings);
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
    delete m_host;
}

Screen* PlayWindow::screen() const
{
    return m_host->current();
}

void PlayWindow::showSettings()
{
    auto* dialog = new SettingsDialog(m_services, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void PlayWindow::padPressed(int pad, PadButton button)
{
    GameScreen* game = m_navigator.gameScreen();
    const bool isCovered = QApplication::activeModalWidget() || QApplication::activePopupWidget();
    m_waker.noteActivity();
    if (game && !isCovered && game->padPressed(pad, button))
        return;
    if (button == PadButton::Y && !isCovered)
        popUpMenus();
    else
        pressMenuKey(button);
}

/// For a pad, which cannot reach the menu bar, and in full screen has none.
void PlayWindow::popUpMenus()
{
    auto* menus = new QMenu(this);
    connect(menus, &QMenu::aboutToHide, menus, &QObject::deleteLater);
    menus->addActions(menuBar()->actions());
    menus->popup(m_host->mapToGlobal(QPoint()));
    pressMenuKey(PadButton::Down); // Onto the first, without opening it.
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

bool PlayWindow::keepEverything()
{
    if (GameScreen* game = m_navigator.gameScreen())
        game->leave();
    return m_services.finishWriting();
}

void PlayWindow::keyPressEvent(QKeyEvent* event)
{
    if (!retryByPlace(*event))
        QMainWindow::keyPressEvent(event);
}

void PlayWindow::closeEvent(QCloseEvent* event)
{
    // If a game cannot be kept, the window stays once, so that the notice about it can be read.
    if (!keepEverything() && !std::exchange(m_hasWarnedOfLoss, true)) {
        event->ignore();
        return;
    }
    emit closing(event);
    if (event->isAccepted())
        m_navigator.stopPreparing();
}

void PlayWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void PlayWindow::dropEvent(QDropEvent* event)
{
    m_navigator.sharing().open(event->mimeData()->urls().value(0).toLocalFile());
    activateWindow();
}

} // namespace puertas
