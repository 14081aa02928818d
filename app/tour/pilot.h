#pragma once

#include "app/widgets/screen.h"
#include "app/window/playwindow.h"

#include <QPointer>

namespace puertas {

/// Works the play window as a person would. Whatever it waits for in vain throws a Failure.
class Pilot {
public:
    explicit Pilot(PlayWindow& window) : m_window(window) {}

    /// Lets the windows run.
    static void pause(std::chrono::milliseconds time);
    static void waitUntil(const std::function<bool()>& isSo);

    /// Does something that leads to a new screen, and waits for it.
    template <typename KindOfScreen>
    KindOfScreen& reach(const std::function<void()>& act) const
    {
        const QPointer<Screen> before = m_window.screen();
        act();
        waitUntil(
            [&] { return m_window.screen() != before && qobject_cast<KindOfScreen*>(m_window.screen()); });
        return *static_cast<KindOfScreen*>(m_window.screen());
    }

    /// The first visible widget with a name, or null.
    QWidget* shown(const QString& name) const;
    /// Once there is such a button.
    void click(const QString& name) const;
    void press(const std::vector<Qt::Key>& keys) const;
    /// For Snake's moves, as replays spell them.
    static std::vector<Qt::Key> keysToWalk(const QString& moves);
    void walk(const QString& moves) const { press(keysToWalk(moves)); }

private:
    PlayWindow& m_window;
};

} // namespace puertas
