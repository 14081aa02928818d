#pragma once

#include <QColor>

#include <functional>
#include <memory>

namespace puertas::peers {

/// Watches an X display that has no window manager, from outside the programs being measured.
class XDisplay {
public:
    XDisplay();
    ~XDisplay();
    Q_DISABLE_COPY_MOVE(XDisplay)

    /// Forgets the windows that have appeared so far.
    void forgetWindows();
    /// Waits for a main window to be shown. False if none is within some seconds.
    bool waitForWindow();
    /// Waits for most of the middle of that window to be painted in colours that pass a test.
    bool waitForPaint(const std::function<bool(QRgb)>& isMap);
    /// Gives that window the keyboard, as a window manager would.
    void focusWindow();
    /// Tells that window that it has been minimised, as a window manager would.
    void minimiseWindow();
    void pressEscape();

private:
    struct Connection;
    std::unique_ptr<Connection> m_x;
};

} // namespace puertas::peers
