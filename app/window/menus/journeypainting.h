#pragma once

#include "model/packs/journey.h"
#include "resources/drawing/chartpainting.h"

namespace puertas {

/// What a view adds to a journey's picture.
struct JourneyLook {
    static constexpr int growthTime = 900;

    QRectF inSight;
    qreal growth = 1; ///< Of the roads to the levels that wait to be won.
    std::function<void(Marker&)> dress = {};
};

Headway headwayAt(const Journey& journey, int level);
/// The chart with its roads, names and markers, as far as the player has got.
void paintJourney(QPainter& painter, const Chart& chart, const Journey& journey, const JourneyLook& look);
void paintTraveller(QPainter& painter, const CampaignLevel& level, QPointF place);

} // namespace puertas
