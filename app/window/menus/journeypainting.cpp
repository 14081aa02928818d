#include "app/window/menus/journeypainting.h"

#include "app/session/gamemodule.h"
#include "resources/drawing/hatpainting.h"

namespace puertas {

Headway headwayAt(const Journey& journey, int level)
{
    const Journey::Stop& stop = journey.at(level);
    return stop.isPassed() ? Headway::Passed : stop.isOpen ? Headway::Open : Headway::Closed;
}

void paintJourney(QPainter& painter, const Chart& chart, const Journey& journey, const JourneyLook& look)
{
    const Campaign& campaign = *journey.campaign();
    const QRectF inSight = look.inSight + (QMarginsF() + Chart::markerRadius);
    painter.setRenderHint(QPainter::Antialiasing);
    paintGround(painter, chart);
    for (const Chart::Road road : chart.roads()) {
        const Headway ahead = headwayAt(journey, road.to);
        const Headway headway = ahead == Headway::Closed ? ahead : headwayAt(journey, road.from);
        if (inSight.intersects(chart.rectOf(road.from) | chart.rectOf(road.to)))
            paintRoad(painter, chart, road, headway, ahead == Headway::Open ? look.growth : 1);
    }
    for (const auto& [chapter, place] : chart.banners())
        paintBanner(painter, chart, place, campaign.translated(campaign.pack().chapters[chapter].name));
    for (int level = 0; level < campaign.pack().size(); ++level) {
        if (!inSight.intersects(chart.rectOf(level)))
            continue;
        Marker marker{level, headwayAt(journey, level), campaign.pack().entries[level].isOptional,
                      QStringList(journey.at(level).bestStars(), "star.png")};
        if (look.dress)
            look.dress(marker);
        paintMarker(painter, chart, marker);
    }
}

void paintTraveller(QPainter& painter, const CampaignLevel& level, QPointF place)
{
    QRectF box(place - QPointF(30, 82), QSizeF(60, 72));
    box.moveTop(std::max(box.top(), -20.0));
    paintHero(painter, moduleOf(level.game()).hero(), box);
}

} // namespace puertas
