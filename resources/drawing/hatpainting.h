#pragma once

#include <QPainter>

namespace puertas {

/// Where a hat goes on a sprite that is drawn in a rectangle. Null unless that is a game's hero.
QRectF hatRectOn(const QString& sprite, const QRectF& body);
/// That of the painter's art. A picture that replaces a hero wears none, since its head may be anywhere.
void paintHat(QPainter& painter, const QString& sprite, const QRectF& body);
/// Stands on the middle of the box's bottom, and leaves room in it for the hat.
void paintHero(QPainter& painter, const QString& sprite, const QRectF& box);

} // namespace puertas
