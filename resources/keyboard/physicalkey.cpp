#include "resources/keyboard/physicalkey.h"

#include "model/core/tr.h"
#include "resources/keyboard/keyboardlayout.h"

#include <QApplication>
#include <QWidget>

namespace puertas {
namespace {

/// The characters of a US keyboard by PC scan code, with a space where a key has none.
constexpr QStringView usLayout = u"  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";

/// Added to the sign that a key types, where a US keyboard has that sign elsewhere. They lie between
/// Unicode's characters and Qt's own keys.
constexpr int ofKeypad = 0x40'0000;
constexpr int ofExtraKey = 0x80'0000;

bool isSign(int key)
{
    return key > Qt::Key_Space && key <= Qt::Key_AsciiTilde && !QChar(key).isLetterOrNumber();
}

bool isDigit(Qt::Key key)
{
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

/// What the platform adds to a PC scan code. Nothing where it reports none, as macOS does.
std::optional<int> scanCodeOffset()
{
    const QString platform = QGuiApplication::platformName();
    if (platform == "windows")
        return 0;
    return platform == "cocoa" ? std::nullopt : std::optional(8);
}

} // namespace

Qt::Key physicalKey(const QKeyEvent& event)
{
    if (event.modifiers().testFlag(Qt::KeypadModifier)) {
        if (event.key() == Qt::Key_Insert)
            return Qt::Key_0;
        return Qt::Key(isSign(event.key()) ? event.key() | ofKeypad : event.key());
    }
    // Keys that type nothing are the same in every layout.
    const bool types = event.key() < Qt::Key_Escape ||
                       (event.key() >= Qt::Key_Dead_Grave && event.key() <= Qt::Key_Dead_Longsolidusoverlay);
    if (const auto offset = scanCodeOffset(); offset && types) {
        const qsizetype code = qsizetype(event.nativeScanCode()) - *offset;
        if (code >= 0 && code < usLayout.size() && usLayout[code] != ' ')
            return Qt::Key(usLayout[code].unicode());
        if (code >= usLayout.size() && isSign(event.key()) && usLayout.contains(QChar(event.key())))
            return Qt::Key(event.key() | ofExtraKey);
    }
    return Qt::Key(event.key());
}

Qt::Key mainKeyLike(Qt::Key key)
{
    return key < Qt::Key_Escape ? Qt::Key(key & ~(ofKeypad | ofExtraKey)) : key;
}

QString keyLabel(Qt::Key key)
{
    if (key != mainKeyLike(key)) {
        const QChar sign(static_cast<int>(mainKeyLike(key)));
        //: A key of the numeric keypad. %1 is its sign, such as +.
        return (key & ofKeypad) != 0 ? Tr::tr("Num %1").arg(sign) : sign;
    }
    switch (key) {
    //: What is printed on the space bar.
    case Qt::Key_Space: return Tr::tr("Espacio");
    //: What is printed on the Ctrl key.
    case Qt::Key_Control: return Tr::tr("Ctrl");
    //: What is printed on the Shift key.
    case Qt::Key_Shift: return Tr::tr("Mayús");
    //: What is printed on the Esc key.
    case Qt::Key_Escape: return Tr::tr("Esc");
    //: What is printed on the Enter key.
    case Qt::Key_Return: return Tr::tr("Enter");
    default: break;
    }
    // Every layout prints its digits, even where they need Shift.
    if (key < Qt::Key_nobreakspace && !isDigit(key))
        if (const qsizetype code = usLayout.indexOf(QChar(char16_t(key))); code >= 0)
            if (const auto typed =
                    KeyboardLayout::instance().characterTypedBy(int(code) + scanCodeOffset().value_or(0)))
                return typed->toUpper();
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

bool retryByPlace(const QKeyEvent& unused)
{
    const Qt::Key byPlace = physicalKey(unused);

    const bool isOfAnotherScript = unused.key() > Qt::Key_ydiaeresis;
    QWidget* focus = QApplication::focusWidget();
    if (!focus || byPlace == unused.key() || !(isDigit(byPlace) || isOfAnotherScript))
        return false;
    QKeyEvent again(QEvent::KeyPress, byPlace, unused.modifiers(), {}, unused.isAutoRepeat());
    QApplication::sendEvent(focus, &again);
    return true;
}

} // namespace puertas
