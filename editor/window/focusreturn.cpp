#include "editor/window/focusreturn.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace puertas::editor {
namespace {

bool isTypedInto(const QWidget* widget)
{
    return qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QAbstractSpinBox*>(widget) ||
           qobject_cast<const QPlainTextEdit*>(widget);
}

bool endsUseOf(const QWidget* widget, const QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease)
        return !isTypedInto(widget);
    const int key = event->type() == QEvent::KeyPress ? static_cast<const QKeyEvent*>(event)->key() : 0;
    return key == Qt::Key_Escape ||
           ((key == Qt::Key_Return || key == Qt::Key_Enter) && !qobject_cast<const QPlainTextEdit*>(widget));
}

} // namespace

FocusReturn::FocusReturn(QMainWindow& window, Workspace& workspace)
    : QObject(&workspace), m_window(window), m_workspace(workspace)
{
    // Whatever is used gets the keyboard first, so that is all there is to watch.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (!isInPanel(now))
            return;
        now->installEventFilter(this);
        if (const auto* view = qobject_cast<QAbstractScrollArea*>(now))
            view->viewport()->installEventFilter(this);
        if (const auto* choice = qobject_cast<QComboBox*>(now))
            choice->view()->viewport()->installEventFilter(this);
    });
}

bool FocusReturn::eventFilter(QObject*, QEvent* event)
{
    if (const QWidget* used = QApplication::focusWidget(); endsUseOf(used, event) && isInPanel(used))
        returnSoon();
    return false;
}

bool FocusReturn::isInPanel(const QWidget* widget) const
{
    Tab* tab = m_workspace.current();
    for (; widget && tab; widget = widget->parentWidget())
        if (widget == &tab->editor().footer() ||
            (qobject_cast<const QDockWidget*>(widget) && widget->parent() == &m_window))
            return true;
    return false;
}

void FocusReturn::returnSoon()
{
    const auto giveBack = [this] {
        if (m_workspace.current() && !QApplication::activePopupWidget())
            m_workspace.current()->setFocus();
    };
    QMetaObject::invokeMethod(this, giveBack, Qt::QueuedConnection); // Once the panel has had the event.
}

} // namespace puertas::editor
