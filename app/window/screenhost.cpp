#include "app/window/screenhost.h"

#include "app/widgets/label.h"
#include "app/widgets/layouts.h"
#include "app/widgets/meter.h"
#include "app/widgets/picture.h"
#include "app/widgets/screen.h"
#include "resources/speech/announce.h"

#include <QPainter>
#include <QStyle>
#include <QVariantAnimation>

namespace puertas {

ScreenHost::ScreenHost()
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_patience.setSingleShot(true);
    m_patience.setInterval(400);
    m_patience.callOnTimeout(this, &ScreenHost::showBanner);
}

ScreenHost::~ScreenHost()
{
    // Hidden first, so that a screen hears of losing the focus while it is still whole.
    if (m_current)
        m_current->hide();
}

void ScreenHost::present(Screen* screen)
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
    if (screen->isReadingMatter())
        readAloud(*screen);
}

void ScreenHost::setBusy(bool busy)
{
    if (!busy) {
        unsetCursor();
        m_patience.stop();
        m_banner.reset();
        return;
    }
    setCursor(Qt::BusyCursor);
    if (!m_banner && !m_patience.isActive())
        m_patience.start();
}

void ScreenHost::showBanner()
{
    auto* words = new Label([] { return tr("Preparando la partida…"); }, Label::Role::Heading);
    words->setObjectName("busy");
    // A search cannot know how long it has left, so the bar nears its end without reaching it.
    auto* meter = new Meter(nightTheme.accent);
    auto* filling = new QVariantAnimation(meter);
    filling->setStartValue(0.0);
    filling->setEndValue(0.97);
    filling->setDuration(12'000);
    filling->setEasingCurve(QEasingCurve::OutExpo);
    connect(filling, &QVariantAnimation::valueChanged, meter,
            [meter](const QVariant& share) { meter->setFraction(share.toReal()); });
    filling->start();
    QFrame* banner = panel(row({new Picture(QString("puertas.png"), 2), column({words, meter})}, 10), 14);
    m_banner.reset(banner);
    banner->setParent(this);
    banner->setStyleSheet(nightTheme.styleSheet(1.25));
    markCurrent(banner, true);
    banner->show();
    centreBanner();
}

void ScreenHost::centreBanner()
{
    m_banner->setGeometry(
        QStyle::alignedRect(layoutDirection(), Qt::AlignCenter, m_banner->sizeHint(), rect()));
}

void ScreenHost::resizeEvent(QResizeEvent*)
{
    if (m_current)
        m_current->fill(rect());
    if (m_banner)
        centreBanner();
}

void ScreenHost::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(rect(), nightTheme.deep); // Seen only until the first screen is ready.
}

} // namespace puertas
