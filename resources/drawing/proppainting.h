#pragma once

#include "model/rules/snake/field.h"

#include <QPainter>

/// How a map's props look, in the game and in the editor alike.
namespace puertas::snake {

QString spriteOf(Prop prop);

/// The colour and shape that a circuit's plates and gates share, or a duct's ends. Other props have none.
void paintEmblem(QPainter& painter, const PlacedProp& placed);
/// With its two leaves slid apart by a share, from 0 to 1.
void paintGate(QPainter& painter, Cell cell, qreal openness);
/// Turned clockwise from up.
void paintCamera(QPainter& painter, Cell cell, qreal degrees, bool isOn);
/// The latest way that it has faced after some turns, which is how it hangs while it is off.
Direction facingOf(const Camera& camera, int turns);

/// As a map has them, with every gate shut.
void paintProps(QPainter& painter, const Props& props, const QRectF& exposed);
/// As they are at some point of a mission.
void paintProps(QPainter& painter, const Field& field, const QRectF& exposed);

} // namespace puertas::snake
