#include "app/session/statusline.h"

#include "resources/speech/announce.h"

namespace puertas {

StatusLine::StatusLine()
{
    setObjectName("status");
    setWordWrap(true);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void StatusLine::announce(const Text& line)
{
    say([line] { return line().simplified(); });
    speak();
}

void StatusLine::repeatWith(const Text& afterword)
{
    m_afterword = afterword;
    speak();
}

void StatusLine::speak()
{
    puertas::announce(*this, [this] { return text() + ' ' + std::exchange(m_afterword, verbatim({}))(); });
}

} // namespace puertas
