#pragma once

#include <QFont>

namespace puertas {

inline const QString gameFontFamily = "Quicksand";

inline QFont gameFont(int pixelSize)
{
    QFont font(gameFontFamily);
    font.setBold(true);
    font.setPixelSize(pixelSize);
    return font;
}

} // namespace puertas
