#include "app/window/menus/chartglimpse.h"

#include "app/widgets/picture.h"
#include "app/widgets/theme.h"
#include "app/window/menus/journeypainting.h"

#include <QStyle>

namespace puertas {

ChartGlimpse::ChartGlimpse(Journey journey, int level)
    : m_journey(std::move(journey)), m_chart(m_journey.campaign()->pack()), m_level(level)
{
    m_growing.run(JourneyLook::growthTime, [this](qreal t) {
        m_growth = t;
        update();
    });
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
    const QPointF place = m_chart.places()[m_level];
    const QRectF inSight(std::clamp(place.x() - shown / 2, 0.0, m_chart.bounds().width() - shown), 0, shown,
                         Chart::height);
    painter.translate(-inSight.topLeft());
    paintJourney(painter, m_chart, m_journey, {inSight, m_growth});
    paintTraveller(painter, {m_journey.campaign(), m_level}, place);
    painter.end();
    painter.begin(this);
    paintPoster(painter, glimpse, frame);
}

} // namespace puertas
