#pragma once

#include "app/devices/display/screenwaker.h"
#include "app/window/navigator.h"
#include "app/window/screenhost.h"

#include <QMainWindow>

namespace puertas {

/// The window in which the games are played: it takes dropped files and the pads, and follows its own
/// visibility.
class PlayWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit PlayWindow(Services& services);
    ~PlayWindow() override;

    Navigator& navigator() { return m_navigator; }
    Screen* screen() const;
    void showSettings();
    /// For when the program may be about to end. False if a game could not be written.
    bool keepEverything();

signals:
    /// Ignore the event to keep the window open.
    void closing(QCloseEvent* event);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void padPressed(int pad, PadButton button);
    void popUpMenus();
    void followVisibility();

    Services& m_services;
    ScreenHost* m_host;
    Navigator m_navigator;
    ScreenWaker m_waker{this};
    bool m_wasPainted = false;
    bool m_hasWarnedOfLoss = false;
};

} // namespace puertas
