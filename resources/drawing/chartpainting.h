#pragma once

#include "resources/drawing/chart.h"

#include <QPainter>

class QAbstractScrollArea;

/// How a campaign's map looks, to its player and to its designer. All of it is painted in the chart's units.
namespace puertas {

/// How far the player has got with a level, or with a road.
enum class Headway { Closed, Open, Passed };

struct Marker {
    int level = 0;
    Headway headway = Headway::Open;
    bool isOnBranch = false;
    QStringList prizes = {}; ///< Small sprites: its stars go under it, and any others beside it.
    bool isCurrent = false;
};

/// From the chart to the viewport of a view that shows it at full height, and scrolls sideways.
QTransform transformFor(const Chart& chart, const QAbstractScrollArea& view);
void fitScrollBar(const Chart& chart, const QAbstractScrollArea& view);

void paintGround(QPainter& painter, const Chart& chart);
/// From its start, up to some share of its length.
void paintRoad(QPainter& painter, const Chart& chart, Chart::Road road, Headway headway, qreal share = 1);
void paintMarker(QPainter& painter, const Chart& chart, const Marker& marker);

/// For a chapter's name: around a point, or as near to it as the chart's edges allow.
QRectF bannerRect(const Chart& chart, QPointF middle, const QString& words);
void paintBanner(QPainter& painter, const Chart& chart, QPointF middle, const QString& words);

} // namespace puertas
