#pragma once

#include "model/rules/snake/field.h"
#include "resources/drawing/mapgeometry.h"

#include <QPainter>

/// How a map's props look, in the game and in the editor alike.
namespace puertas::snake {

QString spriteOf(Prop prop);

/// The colour and shape that a circuit's plates and gates share, or a duct's ends. Other props have none.
void paintEmblem(QPainter& painter, const PlacedProp& placed);

/// What shows that a plate works a gate.
struct Wire {
    Cell plate;
    Cell gate;
    int circuit;

    QRectF bounds() const { return rectOf(plate) | rectOf(gate); }
};
/// Enough to join every plate and every gate to the nearest of the others in its circuit.
std::vector<Wire> wiresOf(const Props& props);
/// Lit from its plate, over a share of its length.
void paintWire(QPainter& painter, const Wire& wire, qreal litShare);

/// With its two leaves slid apart by a share, from 0 to 1.
void paintGate(QPainter& painter, Cell cell, qreal openness);
/// Turned clockwise from up.
void paintCamera(QPainter& painter, Cell cell, qreal degrees, bool isOn);

/// As a map has them, with every gate shut.
void paintProps(QPainter& painter, const Props& props, const QRectF& exposed);
/// As they are at some point of a mission.
void paintProps(QPainter& painter, const Field& field, const QRectF& exposed);

/// What the cameras see now and, dashed, what they will see on the next turn.
void paintBeams(QPainter& painter, const Field& field);
/// How far a guard hears a blast.
void paintEarshot(QPainter& painter, Cell guard, const QRectF& exposed);

} // namespace puertas::snake
