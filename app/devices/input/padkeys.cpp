#include "app/devices/input/padkeys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace puertas {
namespace {

std::optional<Qt::Key> menuKeyOf(PadButton button)
{
    switch (button) {
    case PadButton::Up: return Qt::Key_Up;
    case PadButton::Down: return Qt::Key_Down;
    case PadButton::Left: return Qt::Key_Left;
    case PadButton::Right: return Qt::Key_Right;
    case PadButton::A:
    case PadButton::Start: return Qt::Key_Return;
    case PadButton::B:
    case PadButton::Back: return Qt::Key_Escape;
    case PadButton::X: return Qt::Key_Space;
    case PadButton::LeftShoulder: return Qt::Key_Backtab;
    case PadButton::RightShoulder: return Qt::Key_Tab;
    case PadButton::LeftTrigger: return Qt::Key_PageDown;
    case PadButton::RightTrigger: return Qt::Key_PageUp;
    case PadButton::Y:
    case PadButton::Stick:
    case PadButton::RightStick: break;
    }
    return std::nullopt;
}

} // namespace

void pressMenuKey(PadButton button)
{
    const auto key = menuKeyOf(button);
    QWidget* target =
        QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::focusWidget();
    if (!target)
        return;
    PadEvent plain(button);
    QApplication::sendEvent(target, &plain);
    if (plain.isAccepted() || !key)
        return;
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        QApplication::postEvent(target, new QKeyEvent(type, *key, Qt::NoModifier));
}

} // namespace puertas
