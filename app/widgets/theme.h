#pragma once

#include "model/skin.h"
#include "resources/drawing/ink.h"
#include "resources/drawing/lettering.h"

#include <QColor>
#include <QFont>

namespace puertas {

/// The colours of a screen, taken from its game's art.
struct Theme {
    static constexpr QColor ink = inkColor;
    static constexpr QColor text{0xff, 0xf6, 0xe6};
    static constexpr QColor mutedText{0xd8, 0xd0, 0xe4};
    static constexpr QColor danger{0xff, 0x8a, 0x80};

    QColor deep; ///< Behind everything.
    QColor panel;
    QColor raised;       ///< Buttons and fields.
    QColor accent;       ///< Headings, and whatever has the focus.
    const char* skyline; ///< The sprite along the bottom of its menus.

    /// With whichever colours a pack has of its own.
    Theme tintedBy(const Skin& skin) const;

    /// At a scale of 1 it is laid out for a 960×540 window.
    QString styleSheet(qreal scale) const;
    /// For what surrounds the screens: the menu bar, its menus, and dialogs.
    QString frameStyleSheet() const;
};

/// That of Halloween, and of the screens that belong to no game.
inline constexpr Theme nightTheme{
    {0x1b, 0x11, 0x40}, {0x2b, 0x1c, 0x5a}, {0x48, 0x33, 0x88}, {0xff, 0xb0, 0x45}, "street-skyline.png"};

} // namespace puertas
