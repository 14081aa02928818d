#include "xdisplay.h"

#include <QDeadlineTimer>
#include <QThread>

// Last, since its macros clash with Qt's names.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace puertas::peers {
namespace {

bool pollUntil(const std::function<bool()>& holds)
{
    for (const QDeadlineTimer deadline(20000); !deadline.hasExpired(); QThread::usleep(500))
        if (holds())
            return true;
    return false;
}

} // namespace

struct XDisplay::Connection {
    Display* display = XOpenDisplay(nullptr);
    Window window = 0;
    XWindowAttributes geometry{};
};

XDisplay::XDisplay() : m_x(std::make_unique<Connection>())
{
    if (!m_x->display)
        qFatal("There is no X display");
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; }); // Windows may go away while being looked at.
    XSelectInput(m_x->display, DefaultRootWindow(m_x->display), SubstructureNotifyMask);
}

XDisplay::~XDisplay()
{
    XCloseDisplay(m_x->display);
}

void XDisplay::forgetWindows()
{
    XSync(m_x->display, True);
}

bool XDisplay::waitForWindow()
{
    return pollUntil([this] {
        for (XEvent event; XCheckTypedEvent(m_x->display, MapNotify, &event);) {
            m_x->window = event.xmap.window;
            if (XGetWindowAttributes(m_x->display, m_x->window, &m_x->geometry) && m_x->geometry.width > 300)
                return true;
        }
        return false;
    });
}

bool XDisplay::waitForPaint(const std::function<bool(QRgb)>& isMap)
{
    constexpr int side = 64;
    return pollUntil([&] {
        XGetWindowAttributes(m_x->display, m_x->window, &m_x->geometry);
        XImage* patch = XGetImage(m_x->display, m_x->window, m_x->geometry.width / 2,
                                  m_x->geometry.height * 2 / 5, side, side, AllPlanes, ZPixmap);
        if (!patch)
            return false;
        int painted = 0;
        for (int i = 0; i < side * side; ++i)
            painted += isMap(QRgb(XGetPixel(patch, i % side, i / side)));
        XDestroyImage(patch);
        return 2 * painted > side * side;
    });
}

void XDisplay::focusWindow()
{
    XSetInputFocus(m_x->display, m_x->window, RevertToParent, CurrentTime);
    XSync(m_x->display, False);
}

void XDisplay::minimiseWindow()
{
    const Atom state = XInternAtom(m_x->display, "WM_STATE", False);
    const std::array<long, 2> iconic{IconicState, None};
    XUnmapWindow(m_x->display, m_x->window);
    XChangeProperty(m_x->display, m_x->window, state, state, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(iconic.data()), iconic.size());
    XSync(m_x->display, False);
}

void XDisplay::pressEscape()
{
    for (const int type : {KeyPress, KeyRelease}) {
        XEvent event{};
        event.xkey.type = type;
        event.xkey.window = m_x->window;
        event.xkey.keycode = XKeysymToKeycode(m_x->display, XK_Escape);
        XSendEvent(m_x->display, m_x->window, False, KeyPressMask | KeyReleaseMask, &event);
    }
    XSync(m_x->display, False);
}

} // namespace puertas::peers
