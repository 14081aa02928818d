#include "app/widgets/fields.h"

#include "app/widgets/button.h"
#include "app/widgets/theme.h"
#include "model/snake/state.h"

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

NumberField::NumberField(const QString& name, const Text& caption, qint64 highest) : TextField(name, caption)
{
    setValidator(new WholeNumberValidator(highest, this));
}

std::optional<qint64> NumberField::number() const
{
    return text().isEmpty() ? std::nullopt : std::optional(text().toLongLong());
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
