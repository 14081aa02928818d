#pragma once

#include <QObject>

#include <functional>

namespace puertas {

/// Calls a function, on the UI thread, when the program is about to end without closing its windows: on
/// SIGTERM, SIGHUP and SIGINT, when the user logs out, and when the display is lost. The function must show
/// nothing. There is one watch at a time.
class ExitWatch : public QObject {
public:
    explicit ExitWatch(std::function<void()> lastWish);
    ~ExitWatch() override;

private:
    void watchSignals();

    std::function<void()> m_lastWish;
};

} // namespace puertas
