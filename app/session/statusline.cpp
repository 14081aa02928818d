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
    puertas::announce(*this, line);
}

} // namespace puertas
