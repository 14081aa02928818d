#include "resources/speech/announce.h"

#include <QAccessible>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPointer>
#include <QTimer>
#include <QWindow>

namespace puertas {
namespace {

/// The voice of one window.
class Announcer final : public QObject {
public:
    static Announcer& of(QWidget& window)
    {
        auto* known =
            static_cast<Announcer*>(window.findChild<QObject*>("announcer", Qt::FindDirectChildrenOnly));
        return known ? *known : *new Announcer(window);
    }

    void saySoon(const QWidget& from, const Text& line)
    {
        m_from = &from;
        m_line = line;
        m_soon.start();
    }

private:
    explicit Announcer(QWidget& window) : QObject(&window), m_window(window)
    {
        setObjectName("announcer");
        m_soon.setSingleShot(true);
        m_soon.callOnTimeout(this, [this] {
            if (!m_window.isActiveWindow())
                return;
            if (const QWidget* from = std::exchange(m_from, nullptr); from && from->isVisible())
                say(m_line().simplified());
        });
        connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this] {
            if (m_from)
                m_soon.start();
        });
    }

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    void say(const QString& line)
    {
        QAccessibleAnnouncementEvent event(&m_window, line);
        event.setPoliteness(QAccessible::AnnouncementPoliteness::Assertive);
        QAccessible::updateAccessibility(&event);
    }
#else
    /// Qt has no announcements yet, and passes no alert on to AT-SPI. But a reader says whatever it is told
    /// has gained the focus, so two unseen widgets take turns at that, while the keyboard stays where it is.
    void say(const QString& line)
    {
        std::swap(m_speaking, m_resting);
        if (!m_speaking) {
            m_speaking = new QWidget(&m_window);
            m_speaking->hide();
        }
        m_speaking->setAccessibleName(line);
        QAccessibleEvent event(m_speaking, QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }

    QWidget* m_speaking = nullptr;
    QWidget* m_resting = nullptr;
#endif

    QWidget& m_window;
    QPointer<const QWidget> m_from;
    Text m_line;
    QTimer m_soon;
};

QString asSentence(const QString& words)
{
    return words.isEmpty() || words.back().isPunct() ? words : words + '.';
}

} // namespace

void announce(const QWidget& from, const Text& line)
{
    if (from.isVisible())
        Announcer::of(*from.window()).saySoon(from, line);
}

void readAloud(const QWidget& page)
{
    announce(page, [&page] {
        QStringList sentences;
        for (const QWidget* part : page.findChildren<QWidget*>())
            if (const auto* label = qobject_cast<const QLabel*>(part); part->isVisible())
                sentences << asSentence(label ? label->text() : part->accessibleDescription());
        if (const QAccessibleInterface* focus = QAccessible::queryAccessibleInterface(page.focusWidget()))
            sentences << asSentence(focus->text(QAccessible::Name));
        return sentences.join(' ');
    });
}

void speakChoicesOf(QComboBox& box)
{
    box.setAccessibleDescription(box.currentText());
    QObject::connect(&box, &QComboBox::currentTextChanged, &box, &QWidget::setAccessibleDescription);
    for (const auto signal : {&QComboBox::textActivated, &QComboBox::textHighlighted})
        QObject::connect(&box, signal, &box,
                         [&box](const QString& choice) { announce(box, verbatim(choice)); });
}

} // namespace puertas
