#pragma once

#include "resources/drawing/ink.h"

#include <QPainter>

/// What the editor draws over a level. Lines keep their width on screen at any zoom, and have a dark
/// edge so that they show on any art.
namespace puertas::editor::marks {

inline constexpr QColor ink = inkColor;
inline constexpr QColor paper(0xff, 0xf3, 0xcd); ///< Behind messages.
inline constexpr QColor plate(0x23, 0x3b, 0x47); ///< Behind pictures.
inline constexpr QColor accent(0x6d, 0xb8, 0xff);
inline constexpr QColor error(0xff, 0x5a, 0x5a);
inline constexpr QColor success(0x7d, 0xf5, 0xa8);
inline constexpr QColor highlight(0xff, 0xd2, 0x3f);

/// How far outside its rectangle a mark may reach, in pixels.
inline constexpr int reach = 12;

/// Lines this thin have no edge, and are many times cheaper to draw than wider ones.
inline constexpr qreal hairline = 1;

/// Farther out, a tag on each cell would hide the map.
inline constexpr qreal smallestZoomForTags = 0.4;

/// A way that someone goes.
struct Trail {
    QPolygonF points;
    QColor color;
    Qt::PenStyle style = Qt::SolidLine;
    bool endsInCapture = false;
};

void paintLine(QPainter& painter, const QPainterPath& path, const QColor& color, qreal width,
               Qt::PenStyle style = Qt::SolidLine);
/// With a head at its end.
void paintArrow(QPainter& painter, const QPainterPath& path, const QColor& color, qreal width,
                Qt::PenStyle style = Qt::SolidLine);
void paintTrail(QPainter& painter, const Trail& trail);
void paintFrame(QPainter& painter, const QRectF& rect, const QColor& color);
void paintSelection(QPainter& painter, const QRectF& rect);
void paintProblem(QPainter& painter, const QRectF& rect, bool isError);
/// Things that can be dragged.
void paintHandles(QPainter& painter, const QPolygonF& centres);
/// A small sprite in a corner of a cell.
void paintBadge(QPainter& painter, const QString& sprite, const QRectF& cell, Qt::Corner corner);
/// A sprite that is not there yet.
void paintGhost(QPainter& painter, const QString& sprite, const QRectF& box);
/// A few characters on a dark plate.
void paintTag(QPainter& painter, QPointF centre, const QString& text, const QColor& color);

QString iconOfProblem(bool isError);

} // namespace puertas::editor::marks
