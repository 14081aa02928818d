#include "app/widgets/cardbutton.h"

#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/picture.h"

#include <QStyle>

namespace puertas {

CardButton::CardButton(const QString& name, QBoxLayout* face, int margin, std::function<void()> onClick)
    : Button(name, verbatim({}), std::move(onClick)), m_frame(panel(face, margin))
{
    m_frame->setAttribute(Qt::WA_TransparentForMouseEvents);
    setLayout(column({m_frame}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    bindText(this, [this] { nameAfterLabels(); });
}

void CardButton::setChosen(bool isChosen)
{
    markCurrent(m_frame, isChosen);
    nameAfterLabels();
}

QBoxLayout& CardButton::face() const
{
    return *static_cast<QBoxLayout*>(m_frame->layout());
}

void CardButton::nameAfterLabels()
{
    QStringList words;
    for (const Label* label : findChildren<Label*>())
        if (!label->text().isEmpty())
            words << (label->accessibleName().isEmpty() ? label->text() : label->accessibleName());
    if (m_frame->property("current").toBool())
        //: For screen readers, after the words of the card that is chosen among several.
        words << Tr::tr("Elegido");
    setAccessibleName(words.join(". "));
}

QSize CardButton::sizeHint() const
{
    return layout()->sizeHint();
}

QSize CardButton::minimumSizeHint() const
{
    return layout()->minimumSize();
}

void CardButton::focusInEvent(QFocusEvent* event)
{
    Button::focusInEvent(event);
    light(true);
}

void CardButton::focusOutEvent(QFocusEvent* event)
{
    Button::focusOutEvent(event);
    light(false);
}

void CardButton::light(bool isLit)
{
    m_frame->setProperty("lit", isLit);
    m_frame->style()->polish(m_frame);
    m_frame->update();
}

Tile::Tile(const QString& name, const QString& sprite, qreal lines, const Text& title,
           std::function<void()> onClick)
    : CardButton(name, row({centre(new Picture(sprite, lines))}, 7), 3, std::move(onClick))
{
    auto* heading = new Label(title);
    m_note = new Label(verbatim({}), Label::Role::Note);
    face().addLayout(column({stretch, heading->elided(), m_note->elided(), stretch}, 0), 1);
    face().setContentsMargins(6, 1, 6, 1);
    bindText(this, [this] { nameAfterLabels(); }); // Again, to come after these labels' own.
}

void Tile::setNote(const Text& note)
{
    m_note->say(note);
    nameAfterLabels();
}

void Tile::addBadge(QLayout* badge)
{
    face().addLayout(badge);
}

} // namespace puertas
