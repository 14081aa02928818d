#pragma once

#include "model/pack.h"

#include <QPointF>

namespace puertas::editor {

/// What can be moved about a chart: a level's marker, or the name of the chapter that the level begins.
struct ChartPart {
    int level = 0;
    bool isBanner = false;

    bool operator==(const ChartPart&) const = default;
};

/// In the order of play.
std::vector<ChartPart> partsOfChart(const Pack& pack);
QPointF placeOfPart(const Pack& pack, ChartPart part);
/// All the levels are pinned where they are shown, so that no other moves with it.
void movePart(Pack& pack, ChartPart part, QPointF place);
/// Takes out every pin, so that the levels spread along one winding path.
void spreadLevels(Pack& pack);
/// With no stem, the pack has no chart. Its pins stay, for another.
void useDrawingAsChart(Pack& pack, const QString& stem);

} // namespace puertas::editor
