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

/// As a map has them, with every gate shut.
void paintProps(QPainter& painter, const Props& props, const QRectF& exposed);
/// As they are at some point of a mission.
void paintProps(QPainter& painter, const Field& field, const QRectF& exposed);

/// What the cameras see now and, dashed, what they will see on the next turn, in that field.
void paintBeams(QPainter& painter, const Field& now, const Field& next);
// How far a dog smells, and how far a guard hears a blast.
void paintScent(QPainter& painter, Cell dog, const QRectF& exposed);
void paintEarshot(QPainter& painter, Cell guard, const QRectF& exposed);

} // namespace puertas::snake
