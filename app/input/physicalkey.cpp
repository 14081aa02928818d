#include "app/input/physicalkey.h"

#include "model/core/tr.h"

#include <QGuiApplication>
#include <QLibrary>

namespace puertas {
namespace {

/// The characters of a US keyboard by PC scan code, with a space where a key has none.
constexpr QStringView usLayout = u"  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";

/// What the platform adds to a PC scan code. Nothing where it reports none, as macOS does.
std::optional<int> scanCodeOffset()
{
    const QString platform = QGuiApplication::platformName();
    if (platform == "windows")
        return 0;
    return platform == "cocoa" ? std::nullopt : std::optional(8);
}

/// The Latin-1 character that a PC scan code types without Shift. Only X11 tells; Xlib is already loaded
/// there.
std::optional<QChar> characterTypedBy([[maybe_unused]] qsizetype scanCode)
{
#if QT_CONFIG(xcb)
    using KeycodeToKeysym = unsigned long (*)(Display*, unsigned char code, int group, int level);
    if (const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()) {
        static const auto keysymOf =
            reinterpret_cast<KeycodeToKeysym>(QLibrary::resolve("X11", 6, "XkbKeycodeToKeysym"));
        const unsigned long keysym =
            keysymOf && x11->display() ? keysymOf(x11->display(), scanCode + *scanCodeOffset(), 0, 0) : 0;
        if (keysym > ' ' && keysym <= 0xff)
            return QChar(int(keysym));
    }
#endif
    return std::nullopt;
}

} // namespace

Qt::Key physicalKey(const QKeyEvent& event)
{
    if (event.modifiers().testFlag(Qt::KeypadModifier) && event.key() == Qt::Key_Insert)
        return Qt::Key_0;
    // Keys that type nothing are the same in every layout.
    const bool types = event.key() < Qt::Key_Escape ||
                       (event.key() >= Qt::Key_Dead_Grave && event.key() <= Qt::Key_Dead_Longsolidusoverlay);
    if (const auto offset = scanCodeOffset(); offset && types) {
        const qsizetype code = qsizetype(event.nativeScanCode()) - *offset;
        if (code >= 0 && code < usLayout.size() && usLayout[code] != ' ')
            return Qt::Key(usLayout[code].unicode());
    }
    return Qt::Key(event.key());
}

QString keyLabel(Qt::Key key)
{
    switch (key) {
    case Qt::Key_Space: return Tr::tr("Espacio", "keyboard key");
    case Qt::Key_Control: return Tr::tr("Ctrl", "keyboard key");
    case Qt::Key_Shift: return Tr::tr("Mayús", "keyboard key");
    case Qt::Key_Escape: return Tr::tr("Esc", "keyboard key");
    case Qt::Key_Return: return Tr::tr("Enter", "keyboard key");
    default: break;
    }
    // Every layout prints its digits, even where they need Shift.
    const bool isDigit = key >= Qt::Key_0 && key <= Qt::Key_9;
    if (key < Qt::Key_nobreakspace && !isDigit)
        if (const qsizetype code = usLayout.indexOf(QChar(char16_t(key))); code >= 0)
            if (const auto typed = characterTypedBy(code))
                return typed->toUpper();
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

} // namespace puertas
