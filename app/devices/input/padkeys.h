#pragma once

#include "app/devices/input/padbutton.h"

#include <QEvent>

namespace puertas {

/// A pad's button, for a widget that wants it as it is. It arrives ignored.
struct PadEvent final : QEvent {
    static inline const auto kind = Type(registerEventType());

    explicit PadEvent(PadButton button) : QEvent(kind), button(button) { ignore(); }

    PadButton button;
};

/// Lets a pad work any menu or dialog. Unless the focused widget accepts a PadEvent, it is sent the key that
/// the button stands for.
void pressMenuKey(PadButton button);

/// The directions, and the button that accepts.
inline bool isNeededByMenus(PadButton button)
{
    return button <= PadButton::A;
}

} // namespace puertas
