#pragma once

#include <QColor>
#include <QFont>

namespace puertas {

/// The colours of a screen, taken from its game's art.
struct Theme {
    static constexpr QColor ink{0x1d, 0x14, 0x30}; ///< The art's outline, and text on light colours.
    static constexpr QColor text{0xff, 0xf6, 0xe6};
    static constexpr QColor mutedText{0xd8, 0xd0, 0xe4};
    static constexpr QColor danger{0xff, 0x8a, 0x80};

    QColor deep; ///< Behind everything.
    QColor panel;
    QColor raised;       ///< Buttons and fields.
    QColor accent;       ///< Headings, and whatever has the focus.
    const char* skyline; ///< The sprite along the bottom of its menus.

    /// At a scale of 1 it is laid out for a 960×540 window.
    QString styleSheet(qreal scale) const;
};

inline constexpr Theme nightTheme{
    {0x1b, 0x11, 0x40}, {0x2b, 0x1c, 0x5a}, {0x48, 0x33, 0x88}, {0xff, 0xb0, 0x45}, "street-skyline.png"};
inline constexpr Theme stoneTheme{
    {0x16, 0x15, 0x2c}, {0x2b, 0x25, 0x40}, {0x4d, 0x40, 0x62}, {0xff, 0xd2, 0x4f}, "tower-sky.png"};
inline constexpr Theme steelTheme{
    {0x0b, 0x1a, 0x21}, {0x14, 0x30, 0x3a}, {0x23, 0x53, 0x63}, {0x66, 0xea, 0xcd}, "tower-sky.png"};

QFont gameFont(int pixelSize);

} // namespace puertas
