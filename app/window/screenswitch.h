#pragma once

#include "app/session/gamescreen.h"
#include "app/window/screenhost.h"

namespace puertas {

/// Where leaving a screen leads. Each is given its own, so there is no stack of screens.
using WayBack = std::function<void()>;

/// Changes screens, and does the slow work that must come first. There is one preparation at a time, off the
/// UI thread. The screen in view stays until it is done, and any other change cancels it.
class ScreenSwitch : public QObject {
    Q_OBJECT

public:
    explicit ScreenSwitch(ScreenHost& host) : m_host(host) {}

    /// Null if the screen is of another kind.
    template <typename KindOfScreen>
    KindOfScreen* current() const
    {
        return qobject_cast<KindOfScreen*>(m_host.current());
    }
    /// Says a line in passing, on whichever screen is there.
    void tell(const QString& line) const
    {
        if (Screen* screen = m_host.current(); screen && !line.isEmpty())
            screen->tell(line);
    }
    bool isPreparing() const { return m_preparation.isRunning(); }

    template <typename KindOfScreen, typename... Arguments>
    KindOfScreen* present(const WayBack& back, Arguments&&... arguments)
    {
        stopPreparing();
        if (auto* game = current<GameScreen>())
            game->leave();
        auto* screen = new KindOfScreen(std::forward<Arguments>(arguments)...);
        if (back)
            connect(screen, &Screen::dismissed, this, back);
        m_host.present(screen);
        emit changed();
        return screen;
    }

    template <typename Work, typename Deliver>
    void prepare(Work work, Deliver deliver)
    {
        m_host.setBusy(true);
        m_preparation.start(
            std::move(work), [this, deliver, wasActive = m_host.isActiveWindow()](auto result) {
                deliver(std::move(result));
                if (auto* game = current<GameScreen>(); game && wasActive && !m_host.isActiveWindow())
                    game->loseAttention();
                m_host.setBusy(isPreparing());
                if (!isPreparing())
                    emit settled();
            });
    }

    void stopPreparing()
    {
        m_preparation.cancel();
        m_host.setBusy(false);
    }

signals:
    void changed();
    /// A preparation has ended, with or without a new screen, and no other has begun.
    void settled();

private:
    ScreenHost& m_host;
    BackgroundJob m_preparation;
};

} // namespace puertas
