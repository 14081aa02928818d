#include "resources/keyboard/keyboardlayout.h"

#include "resources/keyboard/physicalkey.h"
#include "resources/language/wording.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace puertas {
namespace {

/// Named before Xlib makes a macro of it.
constexpr QEvent::Type keyRelease = QEvent::KeyRelease;

bool isLatin1Mark(unsigned long character)
{
    return character > ' ' && character <= 0xff;
}

} // namespace
} // namespace puertas

#include "resources/keyboard/x11.h"
#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace puertas {

KeyboardLayout& KeyboardLayout::instance()
{
    static auto* const layout = new KeyboardLayout;
    return *layout;
}

KeyboardLayout::KeyboardLayout() : QObject(qGuiApp)
{
    m_askSoon.setSingleShot(true);
    m_askSoon.callOnTimeout(this, [this] { adopt(askSystem()); });

#ifdef PUERTAS_XLIB
    if (x11Display() && XkbQueryExtension(x11Display(), nullptr, &m_xkbEvent, nullptr, nullptr, nullptr)) {
        qGuiApp->installNativeEventFilter(this);
        return;
    }
#endif
    qGuiApp->installEventFilter(this);
}

std::optional<QChar> KeyboardLayout::characterTypedBy(int nativeScanCode) const
{
    const auto found = m_characters.find(nativeScanCode);
    return found == m_characters.end() ? std::nullopt : std::optional(found->second);
}

KeyboardLayout::Characters KeyboardLayout::askSystem()
{
    Characters characters;
#ifdef PUERTAS_XLIB
    XkbStateRec state{};
    Display* display = x11Display();
    XkbDescPtr keyboard = display ? XkbGetMap(display, XkbKeySymsMask, XkbUseCoreKbd) : nullptr;
    if (!keyboard)
        return {};
    XkbGetState(display, XkbUseCoreKbd, &state);
    for (int code = keyboard->min_key_code; code <= keyboard->max_key_code; ++code)
        if (const int groups = XkbKeyNumGroups(keyboard, code); groups > 0)
            if (const KeySym symbol = XkbKeySymEntry(keyboard, code, 0, state.group % groups);
                isLatin1Mark(symbol))
                characters[code] = QChar(int(symbol));
    XkbFreeKeyboard(keyboard, 0, True);
#elif defined(Q_OS_WIN)
    constexpr int scanCodes = 0x80;
    for (int code = 1; code < scanCodes && QGuiApplication::platformName() == "windows"; ++code)
        if (const UINT typed = MapVirtualKeyW(MapVirtualKeyW(code, MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR);
            isLatin1Mark(typed))
            characters[code] = QChar(typed);
#endif
    return characters;
}

bool KeyboardLayout::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyboardLayoutChange && !m_isLearnt)
        m_askSoon.start();
    else if (event->type() == keyRelease && m_isLearnt && watched->isWindowType())
        learnFrom(*static_cast<QKeyEvent*>(event));
    return false;
}

/// Under X11, Qt sends no event for a change of layout.
bool KeyboardLayout::nativeEventFilter(const QByteArray&, [[maybe_unused]] void* message, qintptr*)
{
#ifdef PUERTAS_XLIB
    const auto* event = static_cast<const xkbStateNotify*>(message);
    if (event->type == m_xkbEvent &&
        (event->xkbType != XkbStateNotify || std::exchange(m_xkbGroup, event->group) != event->group))
        m_askSoon.start();
#endif
    return false;
}

void KeyboardLayout::learnFrom(const QKeyEvent& event)
{
    // Not in a field, which a change of wording would fill in again.
    const bool isTyping = QInputMethod::queryFocusObject(Qt::ImEnabled, {}).toBool();
    if (isTyping || event.modifiers() != Qt::NoModifier || !isLatin1Mark(event.key()))
        return;
    const int code = int(event.nativeScanCode());
    const QChar typed(event.key());
    const std::optional<QChar> known = characterTypedBy(code);
    // A key that types something new belies all that was learnt.
    Characters characters = known.value_or(typed) == typed ? m_characters : Characters();
    if (event.key() != physicalKey(event))
        characters[code] = typed;
    adopt(characters);
}

void KeyboardLayout::adopt(const Characters& characters)
{
    if (std::exchange(m_characters, characters) != characters)
        emit Wording::instance().changed();
}

} // namespace puertas
