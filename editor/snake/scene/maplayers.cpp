#include "editor/snake/scene/maplayers.h"

#include "editor/canvas/marks.h"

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
    return rectOfCells(change, [](Piece piece) { return piece == Piece::Wall; });
}

void TerrainLayer::paintArea(QPainter& painter, const QRectF& exposed) const
{
    snake::paintTerrain(painter, map(), exposed);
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

} // namespace puertas::editor
