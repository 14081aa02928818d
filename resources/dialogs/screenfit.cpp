#include "resources/dialogs/screenfit.h"

#include <QEvent>
#include <QScreen>
#include <QWidget>
#include <QWindow>

namespace puertas {
namespace {

/// A window can do with less height than it is made for, but not with less width.
QSize sizeWithin(QSize room, QSize wanted)
{
    return wanted.boundedTo(room.expandedTo({smallestWindow.width(), 0}));
}

/// Waits for its window to be on the screen, neither maximised nor full, and fits it once.
class FrameFitter final : public QObject {
public:
    explicit FrameFitter(QWidget& window) : QObject(&window), m_window(window)
    {
        window.installEventFilter(this);
    }

private:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched == &m_window && event->type() == QEvent::Show)
            m_window.windowHandle()->installEventFilter(this);
        if (event->type() == QEvent::Expose && m_window.windowHandle()->isExposed() &&
            !m_window.isMaximized() && !m_window.isFullScreen()) {
            fit();
            delete this;
        }
        return false;
    }

    void fit()
    {
        const QRect room = m_window.screen()->availableGeometry() - m_window.windowHandle()->frameMargins();
        QRect place(m_window.geometry().topLeft(), sizeWithin(room.size(), m_window.size()));
        place.moveTo(std::max(room.left(), std::min(place.left(), room.right() + 1 - place.width())),
                     std::max(room.top(), std::min(place.top(), room.bottom() + 1 - place.height())));
        if (place.height() < m_window.minimumHeight())
            m_window.setMinimumHeight(place.height());
        if (place != m_window.geometry())
            m_window.setGeometry(place);
    }

    QWidget& m_window;
};

} // namespace

void fitOnScreen(QWidget& window, QSize wanted)
{
    window.resize(sizeWithin(window.screen()->availableSize(), wanted));
    new FrameFitter(window);
}

} // namespace puertas
