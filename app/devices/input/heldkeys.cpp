#include "app/devices/input/heldkeys.h"

#include "resources/keyboard/physicalkey.h"

#include <QCoreApplication>

namespace puertas {

HeldKeys::HeldKeys(QWidget& window) : QObject(&window)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool HeldKeys::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn && covers(watched)) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            walkTo(*static_cast<QWidget*>(watched));
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        return false;

    const auto& stroke = *static_cast<QKeyEvent*>(event);
    const Qt::Key key = physicalKey(stroke);
    // A key comes to its QWindow first, and from there to one widget after another until one takes it.
    if (!stroke.isAutoRepeat() && (watched->isWindowType() || event->type() == QEvent::KeyRelease))
        m_reached.remove(key);
    if (event->type() != QEvent::KeyPress || !covers(watched))
        return false;
    if (stroke.isAutoRepeat())
        return !m_reached.value(key).contains(watched);
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape)
        m_reached[key] << static_cast<QWidget*>(watched);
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
