#include "resources/drawing/proppainting.h"

#include "model/rules/snake/enemies.h"
#include "resources/drawing/ink.h"
#include "resources/drawing/mappainting.h"
#include "resources/drawing/sprites.h"

#include <QPainterPath>
#include <QtMath>

namespace puertas::snake {
namespace {

/// With so many corners on a circle. Every other one is pulled in to `dent`, which makes a star.
QPainterPath polygonOf(int corners, qreal firstDegrees, qreal dent = 1)
{
    QPolygonF points;
    for (int corner = 0; corner <= corners; ++corner)
        points << QLineF::fromPolar(corner % corners % 2 == 0 ? 1 : dent,
                                    firstDegrees + 360.0 * corner / corners)
                      .p2();
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

struct Emblem {
    QColor color;
    QPainterPath shape;
};

Emblem emblemOf(int number)
{
    switch (number % limits::circuits) {
    case 0: return {0xff9a3c, polygonOf(3, 90)};
    case 1: return {0x5cc8ff, polygonOf(24, 0)};
    case 2: return {0xff7ad9, polygonOf(10, 90, 0.5)};
    case 3: return {0x9bea4f, polygonOf(4, 45)};
    case 4: return {0xffe14d, polygonOf(4, 90, 0.7)};
    case 5: return {0xb79bff, polygonOf(3, 270)};
    case 6: return {0xff6464, polygonOf(8, 45, 0.42)};
    default: return {0xffffff, polygonOf(16, 90, 0.62)};
    }
}

void paintProp(QPainter& painter, const Props& props, const PlacedProp& placed, const Field* field)
{
    const int turns = field ? field->situation.cameraTurns : 0;
    if (placed.prop == Prop::Gate) {
        paintGate(painter, placed.cell, field && !field->hasClosedGateAt(placed.cell) ? 1 : 0);
    } else if (placed.prop == Prop::Camera) {
        const Camera& camera = props.cameras[placed.index];
        paintCamera(painter, placed.cell, angleOf(camera.facingAfter(turns)),
                    camera.lookAfter(turns).has_value());
    } else {
        sprites::draw(painter, spriteOf(placed.prop), rectOf(placed.cell));
    }
}

void paintAll(QPainter& painter, const Props& props, const Field* field, const QRectF& exposed)
{
    for (const Wire& wire : wiresOf(props))
        if (wire.bounds().intersects(exposed))
            paintWire(painter, wire, field && field->isTaken(wire.plate) ? 1 : 0);
    std::vector<PlacedProp> shown = props.all();
    std::erase_if(shown, [&](const PlacedProp& placed) { return !rectOf(placed.cell).intersects(exposed); });
    for (const PlacedProp& placed : shown)
        paintProp(painter, props, placed, field);
    for (const PlacedProp& placed : shown)
        paintEmblem(painter, placed);
}

} // namespace

QString spriteOf(Prop prop)
{
    switch (prop) {
    case Prop::Crate: return "crate.png";
    case Prop::Plate: return "plate.png";
    case Prop::Gate: return "gate.png";
    case Prop::Camera: return "camera.png";
    case Prop::Locker: return "locker.png";
    case Prop::Duct: return "duct.png";
    case Prop::Dog: return "dog.png";
    }
    return {};
}

void paintEmblem(QPainter& painter, const PlacedProp& placed)
{
    if (placed.prop != Prop::Plate && placed.prop != Prop::Gate && placed.prop != Prop::Duct)
        return;
    // In a corner, where it shows beside whatever stands on the cell. Ducts go through the emblems backward,
    // so the first few do not share one with a circuit, and the second time round they have a dot.
    constexpr qreal radius = 12;
    const Emblem emblem =
        emblemOf(placed.prop == Prop::Duct ? limits::ducts - 1 - placed.index : placed.index);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rectOf(placed.cell).topLeft() + QPointF(radius + 2, radius + 2));
    painter.scale(radius, radius);
    painter.setPen(QPen(inkColor, 0.22, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(emblem.color);
    painter.drawPath(emblem.shape);
    if (placed.index >= limits::circuits)
        painter.drawEllipse(QPointF(), 0.12, 0.12);
    painter.restore();
}

std::vector<Wire> wiresOf(const Props& props)
{
    const auto nearest = [](const std::vector<Cell>& cells, Cell to) {
        return std::ranges::min(cells, {}, [to](Cell cell) { return stepsBetween(cell, to); });
    };
    std::vector<Wire> wires;
    for (int number = 0; number < std::ssize(props.circuits); ++number) {
        const Circuit& circuit = props.circuits[number];
        if (!circuit.isWhole())
            continue;
        for (const Cell plate : circuit.plates)
            wires.push_back({plate, nearest(circuit.gates, plate), number});
        for (const Cell gate : circuit.gates)
            if (std::ranges::count(wires, gate, &Wire::gate) == 0)
                wires.push_back({nearest(circuit.plates, gate), gate, number});
    }
    return wires;
}

void paintWire(QPainter& painter, const Wire& wire, qreal litShare)
{
    // Along the cells' sides, clear of whatever is in their middles, and each circuit a little apart.
    const qreal inset = 8 + 3 * (wire.circuit % 3);
    const QPointF from = rectOf(wire.plate).topLeft() + QPointF(inset, inset);
    const QPointF to = rectOf(wire.gate).topLeft() + QPointF(inset, inset);
    const auto trace = [&](qreal share, const QColor& color, qreal width) {
        const qreal length = share * (to - from).manhattanLength();
        const qreal across = std::min(length, std::abs(to.x() - from.x()));
        const QPointF bend = from + QPointF(std::copysign(across, to.x() - from.x()), 0);
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(
            QPolygonF({from, bend, bend + QPointF(0, std::copysign(length - across, to.y() - from.y()))}));
    };
    const QColor color = emblemOf(wire.circuit).color;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    trace(1, inkColor, 4.5);
    trace(1, color.darker(190), 2);
    if (litShare > 0) {
        trace(litShare, QColor(color.red(), color.green(), color.blue(), 90), 10);
        trace(litShare, color.lighter(125), 4);
    }
    painter.restore();
}

void paintGate(QPainter& painter, Cell cell, qreal openness)
{
    const QRectF rect = rectOf(cell);
    sprites::draw(painter, "gate-open.png", rect);
    const qreal slid = openness * tileSize / 2;
    const QSizeF leaf(tileSize / 2.0 - slid, tileSize);
    for (const int side : {-1, 1}) {
        painter.save();
        painter.setClipRect(QRectF({side < 0 ? rect.left() : rect.right() - leaf.width(), rect.top()}, leaf),
                            Qt::IntersectClip);
        sprites::draw(painter, spriteOf(Prop::Gate), rect.translated(side * slid, 0));
        painter.restore();
    }
}

void paintCamera(QPainter& painter, Cell cell, qreal degrees, bool isOn)
{
    const QRectF rect = rectOf(cell);
    painter.save();
    painter.translate(rect.center());
    painter.rotate(degrees);
    sprites::draw(painter, isOn ? spriteOf(Prop::Camera) : "camera-off.png", rect.translated(-rect.center()));
    painter.restore();
}

void paintProps(QPainter& painter, const Props& props, const QRectF& exposed)
{
    paintAll(painter, props, nullptr, exposed);
}

void paintProps(QPainter& painter, const Field& field, const QRectF& exposed)
{
    paintAll(painter, propsIn(field), &field, exposed);
}

void paintBeams(QPainter& painter, const Field& field)
{
    const auto paintBeam = [&](const Camera& camera, int turns, const QPen& pen) {
        const std::vector<Cell> line = field.lineOfSight(camera.cell, camera.lookAfter(turns));
        if (line.empty())
            return;
        const QPointF halfStep = (rectOf(line.front()).center() - rectOf(camera.cell).center()) / 2;
        painter.setPen(pen);
        painter.drawLine(rectOf(camera.cell).center() + halfStep, rectOf(line.back()).center() + halfStep);
    };
    for (const Camera& camera : field.board.props.cameras) {
        const int turns = field.situation.cameraTurns;
        paintBeam(camera, turns, QPen(QColor(255, 210, 63, 110), 30, Qt::SolidLine, Qt::FlatCap));
        paintBeam(camera, turns + 1, QPen(QColor(255, 210, 63), 5, Qt::DashLine, Qt::FlatCap));
    }
}

void paintEarshot(QPainter& painter, Cell guard, const QRectF& exposed)
{
    constexpr int steps = guardEarshot;
    if (!exposed.intersects(rectOf(guard - Cell{steps, steps}) | rectOf(guard + Cell{steps, steps})))
        return;
    QPolygonF outline;
    for (const int side : {1, -1}) {
        for (int row = -steps; row <= steps; ++row) {
            const QRectF edge = rectOf(guard + Cell{side * (steps - std::abs(row)), side * row});
            outline << (side > 0 ? edge.bottomRight() : edge.topLeft())
                    << (side > 0 ? edge.topRight() : edge.bottomLeft());
        }
    }
    painter.setPen(QPen(QColor(170, 220, 255), 2.5, Qt::DashLine));
    painter.setBrush(QColor(170, 220, 255, 26));
    painter.drawPolygon(outline);
}

} // namespace puertas::snake
