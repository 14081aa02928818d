#pragma once

#include <QSize>

class QWidget;

namespace puertas {

/// What the layouts of both windows are made for.
inline constexpr QSize smallestWindow(960, 540);

/// Gives a window that is yet to be shown that size, or as much of it as there is room for. Its frame is not
/// known until it is on the screen, so then it is shrunk and moved once more, wherever it has been put
/// meanwhile.
void fitOnScreen(QWidget& window, QSize wanted);

} // namespace puertas
