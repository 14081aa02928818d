#include "resources/drawing/heatpainting.h"

#include "model/rules/core/overloaded.h"
#include "resources/drawing/ink.h"
#include "resources/drawing/lettering.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/streetgeometry.h"
#include "resources/drawing/towerpainting.h"

#include <QPainter>

namespace puertas {
namespace {

QPointF middleOfSpot(const Level& level, Cell spot)
{
    return std::visit(
        Overloaded{[spot](const snake::Map&) { return snake::rectOf(spot).center(); },
                   [spot](const halloween::Street& street) { return rectOf(street, spot).center(); },
                   [spot](const tower::Tower& tower) {
                       return standingPoint(tower, spot.y, spot.x) - QPointF(0, 48);
                   }},
        level);
}

} // namespace

void paintHeat(QPainter& painter, const Level& level, const Effort& effort)
{
    constexpr qreal radius = 17;
    int hottest = 1;
    for (const Heat* heat : {&effort.caught, &effort.gaveUp})
        for (const auto& [spot, times] : *heat)
            hottest = std::max(hottest, times);
    const auto forEachSpot = [&](auto paint) {
        for (const Heat* heat : {&effort.gaveUp, &effort.caught}) {
            const bool isCapture = heat == &effort.caught;
            for (const auto& [spot, times] : *heat) {
                const bool isShared = (isCapture ? effort.gaveUp : effort.caught).contains(spot);
                const qreal aside = !isShared ? 0 : isCapture ? -radius * 0.8 : radius * 0.8;
                if (hasSpot(level, spot))
                    paint(middleOfSpot(level, spot) + QPointF(aside, aside), times, isCapture);
            }
        }
    };

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    forEachSpot([&](QPointF middle, int times, bool isCapture) {
        const qreal reach = radius * (2.2 + 2.0 * times / hottest);
        QColor color = isCapture ? caughtColor : gaveUpColor;
        QRadialGradient glow(middle, reach);
        glow.setColorAt(0, color);
        color.setAlpha(0);
        glow.setColorAt(1, color);
        painter.setBrush(glow);
        painter.drawEllipse(middle, reach, reach);
    });
    forEachSpot([&](QPointF middle, int times, bool isCapture) {
        const QRectF badge(middle - QPointF(radius, radius), QSizeF(2, 2) * radius);
        painter.setPen(QPen(inkColor, 3));
        painter.setBrush((isCapture ? caughtColor : gaveUpColor).lighter(130));
        painter.drawRoundedRect(badge, isCapture ? radius : 3, isCapture ? radius : 3);
        painter.setFont(gameFont(times < 100 ? 22 : 14));
        painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, QString::number(times));
    });
    painter.restore();
}

} // namespace puertas
