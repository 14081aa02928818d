#include "resources/drawing/chartpainting.h"

#include "resources/drawing/ink.h"
#include "resources/drawing/lettering.h"
#include "resources/drawing/sprites.h"

#include <QAbstractScrollArea>
#include <QScrollBar>

namespace puertas {
namespace {

constexpr QColor trailColor(0xff, 0xf6, 0xe6);
constexpr QColor passedColor(0xff, 0xcb, 0x3d);
constexpr QColor branchColor(0xff, 0x8a, 0x80);
constexpr QColor closedColor(0x5b, 0x54, 0x75);
constexpr int bannerLetters = 17;
constexpr qreal bannerPadding = 11;

/// A disc, or on a branch a diamond.
void paintBadge(QPainter& painter, qreal radius, bool isOnBranch)
{
    if (!isOnBranch)
        return painter.drawEllipse(QPointF(), radius, radius);
    painter.rotate(45);
    painter.drawRoundedRect(QRectF(-radius, -radius, 2 * radius, 2 * radius).adjusted(2, 2, -2, -2), 6, 6);
    painter.rotate(-45);
}

void paintPrizes(QPainter& painter, const QStringList& prizes, qreal radius)
{
    constexpr qreal side = 20;
    constexpr qreal pitch = 14;
    const int stars = std::min(int(prizes.size()), mostStars);
    for (int index = 0; index < prizes.size(); ++index) {
        const QPointF middle = index < stars ? QPointF((index - (stars - 1) / 2.0) * pitch, radius + 2)
                                             : QPointF(index == stars ? radius : -radius, -radius / 2);
        sprites::drawFitted(painter, prizes[index], QRectF(middle, middle) + (QMarginsF() + side / 2));
    }
}

} // namespace

QTransform transformFor(const Chart& chart, const QAbstractScrollArea& view)
{
    const QSize room = view.viewport()->size();
    const qreal scale = std::max(1, room.height()) / Chart::height;
    const int spare = std::max(0, room.width() - qRound(chart.bounds().width() * scale));
    return QTransform::fromTranslate(qRound(spare / 2.0) - view.horizontalScrollBar()->value(), 0)
        .scale(scale, scale);
}

void fitScrollBar(const Chart& chart, const QAbstractScrollArea& view)
{
    const QSize room = view.viewport()->size();
    QScrollBar& bar = *view.horizontalScrollBar();
    bar.setRange(0, qRound(transformFor(chart, view).mapRect(chart.bounds()).width()) - room.width());
    bar.setEnabled(bar.maximum() > 0);
    bar.setPageStep(room.width());
    bar.setSingleStep(room.height() / 8);
}

void paintGround(QPainter& painter, const Chart& chart)
{
    if (chart.sprite().isEmpty())
        return painter.fillRect(chart.bounds(), closedColor.darker());
    // Any sharper, a wide one would not stay in the sprites' cache.
    constexpr qreal sharpest = 2.25;
    if (sprites::deviceScale(painter) <= sharpest)
        return sprites::draw(painter, chart.sprite(), chart.bounds());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(
        chart.bounds(),
        sprites::image(chart.sprite(), (chart.bounds().size() * sharpest).toSize(), Art::of(painter)));
}

void paintRoad(QPainter& painter, const Chart& chart, Chart::Road road, Headway headway, qreal share)
{
    const QLineF line(chart.places()[road.from], chart.places()[road.to]);
    if (headway == Headway::Passed) {
        for (const auto& [color, width] : {std::pair(inkColor, 13.0), {passedColor, 8.0}}) {
            painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(line.p1(), line.pointAt(share));
        }
        return;
    }
    constexpr qreal stride = 11;
    const bool isOpen = headway == Headway::Open;
    const qreal radius = isOpen ? 3.8 : 2.6;
    const int strides = std::max(1, qRound(line.length() / stride));
    painter.setPen(isOpen ? QPen(inkColor, 1.5) : Qt::NoPen);
    painter.setBrush(isOpen ? trailColor : QColor(0xff, 0xf6, 0xe6, 170));
    for (int step = 1; step < strides * share; ++step)
        painter.drawEllipse(line.pointAt(qreal(step) / strides), radius, radius);
}

void paintMarker(QPainter& painter, const Chart& chart, const Marker& marker)
{
    const bool isClosed = marker.headway == Headway::Closed;
    const qreal radius = Chart::markerRadius * (isClosed ? 0.68 : 0.92);
    painter.save();
    painter.translate(chart.places()[marker.level]);
    if (marker.isCurrent) {
        painter.setPen(QPen(inkColor, 2));
        painter.setBrush(Qt::white);
        paintBadge(painter, radius + 6, marker.isOnBranch);
    }
    painter.setPen(QPen(inkColor, 3));
    painter.setBrush(isClosed                            ? closedColor
                     : marker.headway == Headway::Passed ? passedColor
                     : marker.isOnBranch                 ? branchColor
                                                         : trailColor);
    paintBadge(painter, radius, marker.isOnBranch);
    const QRectF face(-radius, -radius, 2 * radius, 2 * radius);
    painter.setFont(gameFont(marker.level < 99 ? 20 : 15));
    if (isClosed)
        sprites::drawFitted(painter, "padlock.png", face.adjusted(5, 5, -5, -5));
    else
        painter.drawText(face.translated(0, -1), Qt::AlignCenter, QString::number(marker.level + 1));

    paintPrizes(painter, marker.prizes, radius);
    painter.restore();
}

QRectF bannerRect(const Chart& chart, QPointF middle, const QString& words)
{
    const QRectF bounds = chart.bounds();
    const qreal written = QFontMetricsF(gameFont(bannerLetters)).horizontalAdvance(words.simplified());
    QRectF rect(0, 0, std::min({written + 2 * bannerPadding + 2, 280.0, bounds.width() - 8}), 28);
    rect.moveCenter(middle);
    rect.moveLeft(std::max(bounds.left() + 4, std::min(rect.left(), bounds.right() - 4 - rect.width())));
    return rect;
}

void paintBanner(QPainter& painter, const Chart& chart, QPointF middle, const QString& words)
{
    const QRectF rect = bannerRect(chart, middle, words);
    painter.setPen(QPen(passedColor, 2));
    painter.setBrush(inkColor);
    painter.drawRoundedRect(rect, 9, 9);
    painter.setFont(gameFont(bannerLetters));
    painter.drawText(rect.translated(0, -1), Qt::AlignCenter,
                     QFontMetricsF(painter.font())
                         .elidedText(words.simplified(), Qt::ElideRight, rect.width() - 2 * bannerPadding));
}

} // namespace puertas
