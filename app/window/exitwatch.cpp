#include "app/window/exitwatch.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <QSemaphore>
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <memory>

#ifdef Q_OS_UNIX
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace puertas {
namespace {

/// Under X11, Qt calls exit() from inside the event loop when the display goes. A thread's own objects are
/// the first that exit() destroys, so at that point all the rest of the program still stands.
struct AtExit {
    ~AtExit() { runOnce(); }
    void runOnce()
    {
        if (const auto wish = std::exchange(run, nullptr))
            wish();
    }
    std::function<void()> run;
};
thread_local AtExit atExit;

QtMessageHandler formerHandler = nullptr;

/// Under Wayland, Qt warns and then calls _exit(), which runs nothing, from whichever thread noticed first.
/// So that warning is the only chance, and its thread is held in it until the UI thread has had its turn.
void handleMessage(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    formerHandler(type, context, message);
    if (!message.startsWith("The Wayland connection"))
        return;
    const auto done = std::make_shared<QSemaphore>();
    QMetaObject::invokeMethod(qGuiApp, [done] {
        atExit.runOnce();
        done->release();
    });
    constexpr int patienceMs = 20'000; // The UI thread may itself be waiting for this one.
    std::ignore = done->tryAcquire(1, patienceMs);
}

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
    formerHandler = qInstallMessageHandler(handleMessage);
    if (QGuiApplication::platformName().startsWith("wayland")) // Whatever the user's logging rules say.
        QLoggingCategory::defaultCategory()->setEnabled(QtWarningMsg, true);
    watchSignals();
}

ExitWatch::~ExitWatch()
{
    atExit.run = nullptr;
    qInstallMessageHandler(formerHandler);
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
