#pragma once

#include <QGuiApplication>

/// Defines PUERTAS_XLIB where Xlib can be used. Its macros clash with ordinary names, so this is included
/// last, in files that are compiled alone.
#if defined(PUERTAS_X11) && QT_CONFIG(xcb)
#define PUERTAS_XLIB
#include <X11/XKBlib.h>
#include <X11/extensions/XKBproto.h>

namespace puertas {

/// Null unless the program is running under X11.
inline Display* x11Display()
{
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 ? x11->display() : nullptr;
}

} // namespace puertas
#endif
