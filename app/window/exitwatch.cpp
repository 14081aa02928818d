#include "app/window/exitwatch.h"

#include <QGuiApplication>
#include <QSocketNotifier>

#include <array>
#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace puertas {
namespace {

/// Qt calls exit() from inside the event loop when the display goes. A thread's own objects are the first
/// that exit() destroys, so at that point all the rest of the program still stands.
struct AtExit {
    ~AtExit()
    {
        if (run)
            run();
    }
    std::function<void()> run;
};
thread_local AtExit atExit;

#ifdef Q_OS_UNIX
/// A handler may do next to nothing, so it only passes the signal's number to the event loop.
std::array<int, 2> signalSockets{-1, -1};
constexpr std::array endingSignals{SIGTERM, SIGHUP, SIGINT};

void forwardSignal(int number)
{
    std::ignore = ::write(signalSockets[0], &number, sizeof number);
}

/// A signal that the program was started ignoring, as under nohup, stays ignored.
void handleEndingSignals(void (*handler)(int))
{
    for (const int number : endingSignals)
        if (std::signal(number, handler) == SIG_IGN)
            std::signal(number, SIG_IGN);
}
#endif

} // namespace

ExitWatch::ExitWatch(std::function<void()> lastWish) : m_lastWish(std::move(lastWish))
{
    atExit.run = m_lastWish;
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, m_lastWish);
    watchSignals();
}

ExitWatch::~ExitWatch()
{
    atExit.run = nullptr;
#ifdef Q_OS_UNIX
    handleEndingSignals(SIG_DFL);
#endif
}

void ExitWatch::watchSignals()
{
#ifdef Q_OS_UNIX
    if (signalSockets[0] < 0 && ::socketpair(AF_UNIX, SOCK_STREAM, 0, signalSockets.data()) != 0)
        return;
    connect(new QSocketNotifier(signalSockets[1], QSocketNotifier::Read, this), &QSocketNotifier::activated,
            this, [this] {
                int number = SIGTERM;
                std::ignore = ::read(signalSockets[1], &number, sizeof number);
                m_lastWish();
                // Whoever sent it sees the program end by that signal, as it would have without a handler.
                std::signal(number, SIG_DFL);
                std::raise(number);
            });
    handleEndingSignals(forwardSignal);
#endif
}

} // namespace puertas
