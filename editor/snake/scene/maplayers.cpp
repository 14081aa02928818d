#include "editor/snake/scene/maplayers.h"

#include "editor/canvas/marks.h"
#include "model/rules/snake/patrol.h"
#include "model/snake/map.h"

#include <QPainterPath>

namespace puertas::editor {
namespace {

/// Of the changed cells that hold, on either side, a piece that passes a test.
template <typename Test>
QRectF rectOfCells(const MapChange& change, Test isMine)
{
    QRectF rect;
    for (const MapChange::ChangedCell& changed : change.cells)
        if (std::ranges::any_of(changed.piece, isMine))
            rect |= snake::rectOf(changed.cell());
    return rect;
}

/// Of the first corners of each patrol that has come, gone or changed.
QRectF rectOfPatrols(const MapChange& change, std::size_t corners)
{
    QRectF rect;
    for (const auto& stretch : change.patrols.stretches())
        for (const std::vector<Patrol>& patrols : stretch.elements)
            for (const Patrol& patrol : patrols)
                for (std::size_t i = 0; i < std::min(corners, patrol.size()); ++i)
                    rect |= snake::rectOf(patrol[i]);
    return rect;
}

/// Of all of them if any has changed, since removing a circuit gives the others new emblems.
QRectF rectOfProps(const MapChange& change)
{
    QRectF rect;
    if (change.rest[Before].props != change.rest[After].props)
        for (const Map& side : change.rest)
            for (const snake::PlacedProp& placed : side.props.all())
                rect |= snake::rectOf(placed.cell);
    return rect;
}

void paintLook(QPainter& painter, const QRectF& box, snake::Look look)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(box, marks::ink);
    painter.translate(box.center());
    painter.scale(box.width() / 2, box.height() / 2);
    if (look) {
        painter.rotate(90.0 * int(*look));
        painter.setPen(Qt::NoPen);
        painter.setBrush(marks::highlight);
        painter.drawPolygon(QPolygonF({{0, -0.8}, {0.7, 0.7}, {0, 0.35}, {-0.7, 0.7}}));
    } else {
        painter.fillRect(QRectF(-0.5, -0.15, 1, 0.3), Qt::gray);
    }
    painter.restore();
}

} // namespace

MapLayer::MapLayer(const QString& name, const Document& document) : Layer(name), m_document(document)
{
    connect(&document, &Document::shownLevelChanged, this, [this](const LevelChange& change) {
        const QRectF outdated = follow(change.as<MapChange>());
        repaint(change.as<MapChange>().isResized ? everywhere : outdated);
    });
}

QRectF TerrainLayer::follow(const MapChange& change)
{
    if (change.rest[Before].scenery != change.rest[After].scenery)
        return everywhere;
    // An ornament is faded unless all of it is on walls.
    const QRectF walls = rectOfCells(change, [](Piece piece) { return piece == Piece::Wall; });
    QRectF outdated = walls.isNull() ? walls : walls + (QMarginsF() + snake::tileSize); // Edges and shadows.
    for (const Ornament& ornament : map().info.decoration)
        if (const QRectF rect = snake::latticeOf(map()).rectOf(ornament); rect.intersects(walls))
            outdated |= rect;
    return outdated;
}

void TerrainLayer::paintArea(QPainter& painter, const QRectF& exposed) const
{
    snake::paintTerrain(painter, map(), exposed);
    snake::paintCellLines(painter, map(), exposed);
}

QRectF PieceLayer::follow(const MapChange& change)
{
    // A guard's picture tells whether it has a patrol, and the exit's whether anything locks it.
    QRectF outdated =
        rectOfCells(change, std::not_fn(snake::isTerrain)) | rectOfPatrols(change, 1) | rectOfProps(change);
    const bool isLocked = snake::startsLocked(map());
    if (std::exchange(m_isExitLocked, isLocked) != isLocked)
        for (const Cell exit : map().pieces.find(Piece::Exit))
            outdated |= snake::rectOf(exit);
    return outdated;
}

void PieceLayer::paintArea(QPainter& painter, const QRectF& exposed) const
{
    snake::paintPieces(painter, map(), exposed);
}

QRectF PatrolLayer::follow(const MapChange& change)
{
    if (change.isResized || !change.patrols.stretches().empty())
        m_tracks = snake::Tracks(map());
    return rectOfPatrols(change, limits::patrolCorners);
}

void PatrolLayer::paintArea(QPainter& painter, const QRectF& exposed) const
{
    snake::paintPatrols(painter, map(), m_tracks, exposed, 0.8);
}

QRectF LooksLayer::follow(const MapChange& change)
{
    return change.rest[Before].props.cameras == change.rest[After].props.cameras ? QRectF() : everywhere;
}

void LooksLayer::paintArea(QPainter& painter, const QRectF& exposed) const
{
    constexpr int perRow = 4;
    constexpr qreal side = qreal(snake::tileSize) / perRow;
    for (const snake::Camera& camera : map().props.cameras) {
        const QRectF cell = snake::rectOf(camera.cell);
        if (!cell.intersects(exposed))
            continue;
        const int rows = (int(camera.looks.size()) + perRow - 1) / perRow;
        for (int i = 0; i < std::ssize(camera.looks); ++i) {
            const int row = i / perRow;
            paintLook(
                painter,
                QRectF(cell.left() + side * (i % perRow), cell.bottom() - side * (rows - row), side, side),
                camera.looks[i]);
        }
    }
}

QRectF LapLayer::follow(const MapChange& change)
{
    const QRectF guards = rectOfPatrols(change, 1);
    return guards.isNull()
               ? guards
               : guards.adjusted(-snake::tileSize, -snake::tileSize, snake::tileSize, snake::tileSize);
}

void LapLayer::paintArea(QPainter& painter, const QRectF& exposed) const
{
    if (zoom() < marks::smallestZoomForTags)
        return;
    const QRectF near =
        exposed.adjusted(-snake::tileSize, -snake::tileSize, snake::tileSize, snake::tileSize);
    for (const Patrol& patrol : map().patrols) {
        if (patrol.empty() || !snake::rectOf(patrol.front()).intersects(near))
            continue;
        const snake::Lap lap = snake::lapOf(patrol);
        if (lap.size() == 1)
            continue;
        const QRectF cell = snake::rectOf(lap[0]);
        const QPointF step =
            snake::rectOf(lap[0].toward(directionFrom(lap[0], lap[1]))).center() - cell.center();
        QPainterPath arrow(cell.center() + 0.5 * step);
        arrow.lineTo(cell.center() + 0.72 * step);
        marks::paintArrow(painter, arrow, marks::highlight, 3);
        marks::paintTag(painter, cell.bottomLeft() + QPointF(cell.width(), -cell.height()) / 6,
                        u'↻' + QString::number(snake::periodOf(lap)), marks::highlight);
    }
}

QRectF IntentLayer::follow(const MapChange& change)
{
    return change.rest[Before].intent == change.rest[After].intent ? QRectF() : everywhere;
}

void IntentLayer::paintArea(QPainter& painter, const QRectF& exposed) const
{
    const snake::Intent& intent = map().intent;
    for (const Area& area : intent.locked) {
        const QRectF rect = snake::rectOf(area.origin) | snake::rectOf(area.topRight());
        painter.fillRect(rect & exposed, QColor(255, 255, 255, 35));
        marks::paintFrame(painter, rect, Qt::lightGray);
        marks::paintBadge(painter, "tool-lock.png", snake::rectOf(area.origin), Qt::BottomLeftCorner);
    }
    for (const Cell cell : intent.mustUse)
        marks::paintBadge(painter, "tool-mark.png", snake::rectOf(cell), Qt::TopLeftCorner);
    for (const Cell cell : intent.decoys)
        marks::paintBadge(painter, "role-decoy.png", snake::rectOf(cell), Qt::TopLeftCorner);
}

} // namespace puertas::editor
