#include "app/session/statusline.h"

#include <QAccessible>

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
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace puertas
