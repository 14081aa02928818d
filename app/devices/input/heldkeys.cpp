#include "app/devices/input/heldkeys.h"

#include "resources/keyboard/physicalkey.h"

#include <QCoreApplication>
#include <QPointer>

namespace puertas {

HeldKeys::HeldKeys(QWidget& window) : QObject(&window)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool HeldKeys::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress: return filterPress(watched, *static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease: m_lastRelease = strokeOf(*static_cast<QKeyEvent*>(event)); break;
    case QEvent::ShortcutOverride:
        if (!covers(watched) || !isRepeat(*static_cast<QKeyEvent*>(event)))
            break;
        event->accept();
        return true;
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            covers(watched) && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason))
            walkTo(*static_cast<QWidget*>(watched));
        break;
    case QEvent::WindowDeactivate: m_reached.clear(); break;
    default: break;
    }
    return false;
}

HeldKeys::Stroke HeldKeys::strokeOf(const QKeyEvent& event)
{
    return {event.nativeScanCode(), event.timestamp()};
}

/// Under X11 a repeat is a release and a press at the same instant, and Qt does not flag every one.
bool HeldKeys::isRepeat(const QKeyEvent& press) const
{
    return press.isAutoRepeat() ||
           (press.nativeScanCode() != 0 && press.timestamp() != 0 && strokeOf(press) == m_lastRelease);
}

/// A key comes to its QWindow first, and from there to one widget after another until one takes it.
bool HeldKeys::filterPress(QObject* watched, const QKeyEvent& press)
{
    const Qt::Key key = physicalKey(press);
    QList<QPointer<QWidget>>& reached = m_reached[key];
    if (isRepeat(press))
        return covers(watched) && !reached.contains(watched);
    reached.removeIf(
        [watched](const QWidget* widget) { return watched->isWindowType() || !widget || widget == watched; });
    if (covers(watched) && key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
        reached << static_cast<QWidget*>(watched);
    return false;
}

bool HeldKeys::covers(const QObject* object) const
{
    while (object && object->isWidgetType() && object != parent())
        object = object->parent();
    return object == parent();
}

void HeldKeys::walkTo(QWidget& widget)
{
    for (const Qt::Key key :
         {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Tab, Qt::Key_Backtab}) {
        // The focus also moves on when its screen is put away.
        const QWidget* start = m_reached.value(key).value(0);
        if (start && start->isVisible() && start->window() == widget.window() &&
            !m_reached[key].contains(&widget))
            m_reached[key] << &widget;
    }
}

} // namespace puertas
