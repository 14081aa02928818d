#include "app/devices/input/keyboardlayout.h"

#include <QGuiApplication>

#if defined(PUERTAS_X11) && QT_CONFIG(xcb)
#include <X11/XKBlib.h>
#endif

namespace puertas {

std::optional<QChar> characterTypedBy([[maybe_unused]] int nativeScanCode)
{
#if defined(PUERTAS_X11) && QT_CONFIG(xcb)
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (x11 && x11->display()) {
        const KeySym symbol = XkbKeycodeToKeysym(x11->display(), KeyCode(nativeScanCode), 0, 0);
        if (symbol > ' ' && symbol <= 0xff)
            return QChar(int(symbol));
    }
#endif
    return std::nullopt;
}

} // namespace puertas
