#include "support/listener.h"

// Qt tells nothing unless a reader is there, and only its private side can say that one is.
#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

namespace puertas::test {

Listener::Listener() : m_former(QAccessible::installUpdateHandler(hear))
{
    heard.clear();
    QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(true);
}

Listener::~Listener()
{
    QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(false);
    QAccessible::installUpdateHandler(m_former);
}

} // namespace puertas::test
