#include "app/widgets/button.h"
#include "resources/speech/announce.h"

#include <QAccessible>
#include <QKeyEvent>

namespace puertas {

Button::Button(const QString& name, const Text& text, std::function<void()> onClick)
{
    setObjectName(name);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    bindText(this, [this, text] { setText(plainCaption(text())); });
    if (onClick)
        connect(this, &QPushButton::clicked, this, std::move(onClick));
}

Button* Button::primary()
{
    setProperty("primary", true);
    return this;
}

void Button::mouseMoveEvent(QMouseEvent* event)
{
    setFocus(Qt::MouseFocusReason);
    QPushButton::mouseMoveEvent(event);
}

void Button::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else if (!moveFocusByArrow(*this, event->key()))
        QPushButton::keyPressEvent(event);
}

CautiousButton::CautiousButton(const QString& name, const Text& text, const Text& question,
                               const std::function<void()>& onConfirm)
    : Button(name, text), m_text(text), m_question(question)
{
    bindText(this, [this] { setAsking(m_isAsking); });
    connect(this, &QPushButton::clicked, this,
            [this, onConfirm] { m_isAsking ? onConfirm() : setAsking(true); });
}

void CautiousButton::focusOutEvent(QFocusEvent* event)
{
    Button::focusOutEvent(event);
    setAsking(false);
}

void CautiousButton::setAsking(bool asking)
{
    m_isAsking = asking;
    setText(plainCaption(asking ? m_question() : m_text()));
}

bool moveFocusByArrow(QWidget& from, int key)
{
    const QPoint way((key == Qt::Key_Right) - (key == Qt::Key_Left),
                     (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (way.isNull())
        return false;

    const auto areaOf = [](const QWidget* widget) {
        return QRect(widget->mapToGlobal(QPoint()), widget->size());
    };
    const QRect here = areaOf(&from);
    QWidget* nearest = nullptr;
    int nearestCost = std::numeric_limits<int>::max();
    for (QWidget* other = from.nextInFocusChain(); other != &from; other = other->nextInFocusChain()) {
        if (!other->isVisible() || !other->isEnabled() || !(other->focusPolicy() & Qt::TabFocus))
            continue;
        const QRect there = areaOf(other);
        const int gapX = std::max(there.left() - here.right(), here.left() - there.right());
        const int gapY = std::max(there.top() - here.bottom(), here.top() - there.bottom());
        const int ahead = way.x() != 0 ? gapX : gapY;
        const int aside = std::max(0, way.x() != 0 ? gapY : gapX);
        const int cost = ahead + 4 * aside;
        if (ahead >= 0 && QPoint::dotProduct(there.center() - here.center(), way) > 0 && cost < nearestCost) {
            nearest = other;
            nearestCost = cost;
        }
    }
    if (nearest)
        nearest->setFocus(Qt::TabFocusReason);
    else
        announce(from, [&from] {
            //: For screen readers, when an arrow finds no more buttons that way. %1 is what has the focus.
            return Tr::tr("Fin del menú. %1")
                .arg(QAccessible::queryAccessibleInterface(&from)->text(QAccessible::Name));
        });
    return true;
}

} // namespace puertas
