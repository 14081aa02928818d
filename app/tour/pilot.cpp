#include "app/tour/pilot.h"

#include "model/core/tr.h"

#include <QAbstractButton>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QKeyEvent>
#include <QTimer>

using namespace std::chrono_literals;

namespace puertas {

void Pilot::pause(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Pilot::waitUntil(const std::function<bool()>& isSo)
{
    for (const QDeadlineTimer deadline(60s); !isSo(); pause(5ms))
        if (deadline.hasExpired())
            throw Failure{Tr::tr("Una pantalla no apareció, y el recorrido quedó sin terminar.")};
}

QWidget* Pilot::shown(const QString& name) const
{
    const QList<QWidget*> widgets = m_window.findChildren<QWidget*>(name);
    const auto found = std::ranges::find_if(widgets, &QWidget::isVisible);
    return found == widgets.end() ? nullptr : *found;
}

void Pilot::click(const QString& name) const
{
    waitUntil([&] { return qobject_cast<QAbstractButton*>(shown(name)) != nullptr; });
    static_cast<QAbstractButton*>(shown(name))->click();
}

void Pilot::press(const std::vector<Qt::Key>& keys) const
{
    for (const Qt::Key key : keys) {
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, key, Qt::NoModifier);
            QCoreApplication::sendEvent(m_window.screen(), &event);
        }
        pause(0ms);
    }
}

std::vector<Qt::Key> Pilot::keysToWalk(const QString& moves)
{
    constexpr std::array steps{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_E};
    std::vector<Qt::Key> keys;
    for (const QChar move : moves) {
        if (move.isUpper())
            keys.push_back(Qt::Key_Space);
        keys.push_back(steps.at(QString("urdlw").indexOf(move.toLower())));
    }
    return keys;
}

} // namespace puertas
