#include "app/widgets/label.h"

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

void Label::say(Text text)
{
    m_text = std::move(text);
    refresh();
}

} // namespace puertas
