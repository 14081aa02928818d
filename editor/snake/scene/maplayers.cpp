#include "editor/snake/scene/maplayers.h"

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
    QRectF outdated = rectOfCells(change, std::not_fn(snake::isTerrain)) | rectOfPatrols(change, 1);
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

} // namespace puertas::editor
