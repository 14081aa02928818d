#include "app/session/statusline.h"

#include <QAccessible>

namespace puertas {

StatusLine::StatusLine()
{
    setObjectName("status");
    setWordWrap(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void StatusLine::announce(const Text& line)
{
    say(line);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace puertas
