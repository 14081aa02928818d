#include "app/window/menus/chartglimpse.h"

#include "app/session/gamemodule.h"
#include "app/widgets/picture.h"
#include "resources/drawing/chartpainting.h"
#include "resources/drawing/hatpainting.h"

#include <QStyle>

namespace puertas {

ChartGlimpse::ChartGlimpse(const CampaignLevel& level)
    : m_chart(level.campaign->pack()), m_place(m_chart.places()[level.index]),
      m_hero(moduleOf(level.game()).hero())
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ChartGlimpse::paintEvent(QPaintEvent*)
{
    const qreal scale = height() / Chart::height;
    const qreal shown = std::min(width() / scale, m_chart.bounds().width());
    const QRect frame =
        QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {int(shown * scale), height()}, rect());
    if (frame.isEmpty())
        return;

    QPixmap glimpse(frame.size() * devicePixelRatio());
    glimpse.fill(Theme::ink);
    const ArtScope scope(Art::of(*this));
    QPainter painter(&glimpse);
    painter.scale(scale * devicePixelRatio(), scale * devicePixelRatio());
    painter.translate(-std::clamp(m_place.x() - shown / 2, 0.0, m_chart.bounds().width() - shown), 0);
    paintGround(painter, m_chart);
    paintHero(painter, m_hero, QRectF(m_place - QPointF(45, 90), QSizeF(90, 104)));
    painter.end();
    painter.begin(this);
    paintPoster(painter, glimpse, frame);
}

} // namespace puertas
