#include "app/widgets/fields.h"

#include "app/widgets/arrow.h"
#include "app/widgets/button.h"
#include "app/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QValidator>

namespace puertas {
namespace {

/// QIntValidator stops at 31 bits, and a seed has 32.
class WholeNumberValidator final : public QValidator {
public:
    WholeNumberValidator(qint64 highest, QObject* parent) : QValidator(parent), m_highest(highest) {}

    State validate(QString& text, int&) const override
    {
        text = text.trimmed();
        bool isNumber = false;
        const quint64 number = text.toULongLong(&isNumber);
        return text.isEmpty() || (isNumber && number <= m_highest) ? Acceptable : Invalid;
    }

private:
    quint64 m_highest;
};

} // namespace

TextField::TextField(const QString& name, const Text& caption)
{
    setObjectName(name);
    setAlignment(Qt::AlignCenter);
    bindText(this, &QWidget::setAccessibleName, caption);
}

NumberField::NumberField(const QString& name, const Text& caption, qint64 highest)
    : TextField(name, caption), m_highest(highest)
{
    setValidator(new WholeNumberValidator(highest, this));
}

std::optional<qint64> NumberField::number() const
{
    return text().isEmpty() ? std::nullopt : std::optional(text().toLongLong());
}

void NumberField::step(int by)
{
    const qint64 next = std::min(number().value_or(0) + by, m_highest);
    setText(next < 1 ? QString() : QString::number(next));
}

bool NumberField::stepByArrowAt(QPointF point)
{
    const int by =
        (point.x() > width() - fontMetrics().height() * 1.3) - (point.x() < fontMetrics().height() * 1.3);
    if (by != 0)
        step(by);
    return by != 0;
}

void NumberField::paintEvent(QPaintEvent* event)
{
    TextField::paintEvent(event);
    if (isEnabled())
        paintSideArrows(*this, Theme::mutedText);
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown)
        step(event->key() == Qt::Key_PageUp ? 1 : -1);
    else
        TextField::keyPressEvent(event);
}

void NumberField::mousePressEvent(QMouseEvent* event)
{
    if (!stepByArrowAt(event->position()))
        TextField::mousePressEvent(event);
}

void NumberField::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!stepByArrowAt(event->position()))
        TextField::mouseDoubleClickEvent(event);
}

void TextField::setMeaningWhenEmpty(const Text& meaning)
{
    bindText(this, [this, meaning] {
        setAccessibleDescription(meaning());
        update();
    });
}

void TextField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (!text().isEmpty() || hasFocus() || !isEnabled())
        return;
    QPainter painter(this);
    painter.setPen(Theme::mutedText);
    painter.drawText(rect(), Qt::AlignCenter, accessibleDescription());
}

void TextField::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool movesCaret = (key == Qt::Key_Left && cursorPosition() > 0) ||
                            (key == Qt::Key_Right && cursorPosition() < text().size());
    if (movesCaret || !moveFocusByArrow(*this, key))
        QLineEdit::keyPressEvent(event);
}

} // namespace puertas
