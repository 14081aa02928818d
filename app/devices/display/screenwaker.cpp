#include "app/devices/display/screenwaker.h"

#include "model/core/tr.h"

#include <QGuiApplication>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif
#include "resources/keyboard/x11.h"
#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace puertas {

#ifdef QT_DBUS_LIB
namespace {

/// GNOME, KDE and Xfce all answer to it, under X11 and Wayland.
QDBusPendingCall askScreenSaver(const QString& method, const QVariantList& arguments)
{
    const QString service = "org.freedesktop.ScreenSaver";
    QDBusMessage message =
        QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, method);
    message.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(message);
}

} // namespace
#endif

ScreenWaker::ScreenWaker(QObject* parent, std::chrono::milliseconds patience) : QObject(parent)
{
    m_idle.setSingleShot(true);
    m_idle.setInterval(patience);
    m_idle.callOnTimeout(this, [this] { hold(false); });
}

ScreenWaker::~ScreenWaker()
{
    if (m_idle.isActive())
        hold(false);
}

void ScreenWaker::noteActivity()
{
    if (!m_idle.isActive())
        hold(true);
    m_idle.start();
#ifdef PUERTAS_XLIB
    // With a bare window manager, the server blanks the screen by itself.
    if (Display* display = x11Display()) {
        XResetScreenSaver(display);
        XFlush(display);
    }
#endif
}

void ScreenWaker::hold([[maybe_unused]] bool held)
{
#ifdef Q_OS_WIN
    SetThreadExecutionState(ES_CONTINUOUS | (held ? ES_DISPLAY_REQUIRED : 0));
#elif defined(QT_DBUS_LIB)
    if (const std::optional<uint> cookie = std::exchange(m_cookie, std::nullopt))
        askScreenSaver("UnInhibit", {*cookie});
    if (!held)
        return;
    auto* call =
        new QDBusPendingCallWatcher(askScreenSaver("Inhibit", {QGuiApplication::applicationName(),
                                                               Tr::tr("Se está jugando con un joystick.")}),
                                    this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        if (const QDBusPendingReply<uint> reply = *call; reply.isValid())
            m_cookie = reply.value();
        call->deleteLater();
    });
#endif
}

} // namespace puertas
