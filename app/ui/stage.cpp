#include "app/ui/stage.h"

#include "app/ui/screen.h"

namespace puertas {

Stage::Stage()
{
    setAttribute(Qt::WA_OpaquePaintEvent);
}

Stage::~Stage()
{
    // Hidden first, so that a screen hears of losing the focus while it is still whole.
    if (m_current)
        m_current->hide();
}

void Stage::present(Screen* screen)
{
    if (m_current) {
        m_current->blockSignals(true);
        m_current->hide();
        m_current->deleteLater();
    }
    m_current = screen;
    screen->setParent(this);
    screen->fill(rect());
    screen->show();
    screen->takeFocus();
}

void Stage::resizeEvent(QResizeEvent*)
{
    if (m_current)
        m_current->fill(rect());
}

} // namespace puertas
