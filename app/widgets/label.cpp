#include "app/widgets/label.h"

#include <QStylePainter>

namespace puertas {

Label::Label(Text text, Role role) : m_text(std::move(text)), m_role(role)
{
    setTextFormat(Qt::PlainText);
    bindText(this, [this] { refresh(); });
}

Label* Label::wrapped()
{
    setWordWrap(true);
    return this;
}

Label* Label::centred()
{
    setAlignment(Qt::AlignCenter);
    return this;
}

Label* Label::elided()
{
    m_isElided = true;
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return this;
}

void Label::paintEvent(QPaintEvent* event)
{
    if (!m_isElided)
        return QLabel::paintEvent(event);
    QStylePainter(this).drawItemText(
        rect(), int(QStyle::visualAlignment(layoutDirection(), alignment())), palette(), isEnabled(),
        fontMetrics().elidedText(text().simplified(), Qt::ElideRight, width()), foregroundRole());
}

void Label::say(Text text)
{
    m_text = std::move(text);
    refresh();
}

} // namespace puertas
