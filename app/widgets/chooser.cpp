#include "app/widgets/chooser.h"

#include "app/widgets/arrow.h"
#include "app/widgets/theme.h"
#include "resources/speech/announce.h"

#include <QKeyEvent>

namespace puertas {

Chooser::Chooser(const QString& name, Text caption, std::vector<Text> choices, int index)
    : Button(name, verbatim({}), [this] { choose(m_index + m_clickStep); }), m_caption(std::move(caption)),
      m_choices(std::move(choices)), m_index(index)
{
    bindText(this, [this] { write(); });
}

void Chooser::choose(int index)
{
    const int count = int(m_choices.size());
    m_index = (index + count) % count;
    write();
    if (hasFocus())
        announce(*this, verbatim(accessibleName()));
    emit chosen(m_index);
}

QSize Chooser::sizeHint() const
{
    const QFontMetrics metrics = fontMetrics();
    int widest = 0;
    for (const Text& choice : m_choices)
        widest = std::max(widest, metrics.horizontalAdvance(choice()));
    return {widest + 3 * metrics.height(), Button::sizeHint().height()};
}

void Chooser::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        choose(m_index + (event->key() == Qt::Key_Left ? -1 : 1));
    else
        Button::keyPressEvent(event);
}

void Chooser::mouseReleaseEvent(QMouseEvent* event)
{
    m_clickStep = event->position().x() < width() / 3.0 ? -1 : 1;
    Button::mouseReleaseEvent(event);
    m_clickStep = 1;
}

void Chooser::paintEvent(QPaintEvent* event)
{
    Button::paintEvent(event);
    if (isEnabled())
        paintSideArrows(*this, hasFocus() ? Theme::ink : Theme::mutedText);
}

void Chooser::write()
{
    setText(plainCaption(m_choices[m_index]()));

    setAccessibleName(tr("%1: %2").arg(m_caption(), m_choices[m_index]()));
}

} // namespace puertas
