#pragma once

#include <QGraphicsScene>

/// Short decorations that remove themselves. With animations off they do not appear.
namespace puertas::flourish {

/// A sprite that flies in an arc and fades on landing.
void toss(QGraphicsScene& scene, const QString& sprite, QPointF from, QPointF to, int milliseconds = 500);

/// Sprites that are thrown all round a point, to celebrate.
void shower(QGraphicsScene& scene, const QStringList& sprites, QPointF from, qreal radius);

/// A sprite that shrinks away into the distance, as through a door.
void recede(QGraphicsScene& scene, const QString& sprite, QPointF at);

/// A sprite that bursts and fades.
void flash(QGraphicsScene& scene, const QString& sprite, QPointF at);

/// A widening ring that draws the eye.
void ripple(QGraphicsScene& scene, QPointF at, const QColor& color);

/// A number or a word that floats up and fades. It ends any other that rose from there.
void rise(QGraphicsScene& scene, const QString& text, QPointF at, const QColor& color);

/// Dots that are laid along an arc over some time, each for a moment.
void trail(QGraphicsScene& scene, QPointF from, QPointF to, const QColor& color, int milliseconds);

} // namespace puertas::flourish
