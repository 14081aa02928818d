#pragma once

#include <QAccessible>
#include <QTest>
#include <QWidget>

namespace puertas::test {

/// Hears what a screen reader would: announcements, and the name of whatever is said to have gained the
/// focus.
class Listener {
    Q_DISABLE_COPY_MOVE(Listener)

public:
    Listener();
    ~Listener();

    /// All that has been said since it was last asked.
    static QStringList lines()
    {
        QTest::qWait(5);
        return std::exchange(heard, {});
    }
    /// A reader drops whatever it was saying for the next.
    static QString lastLine()
    {
        const QStringList all = lines();
        return all.value(all.size() - 1);
    }

private:
    static void hear(QAccessibleEvent* event)
    {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (event->type() == QAccessible::Announcement)
            heard << static_cast<QAccessibleAnnouncementEvent*>(event)->message();
#endif
        if (event->type() == QAccessible::Focus)
            if (const QAccessibleInterface* source = event->accessibleInterface())
                heard << source->text(QAccessible::Name);
    }

    static inline QStringList heard;
    QAccessible::UpdateHandler m_former;
};

} // namespace puertas::test
