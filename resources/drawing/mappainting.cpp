#include "resources/drawing/mappainting.h"

#include "model/rules/snake/turn.h"
#include "model/snake/character.h"
#include "model/snake/map.h"
#include "resources/drawing/farview.h"
#include "resources/drawing/proppainting.h"
#include "resources/drawing/sprites.h"

namespace puertas::snake {
namespace {

const QString lockedExitSprite = "exit-locked.png";

QRgb flatColorOf(Piece piece)
{
    switch (piece) {
    case Piece::Floor:
    case Piece::Wall: break;
    case Piece::CrackedWall: return 0xffb3aca3;
    case Piece::Exit:
    case Piece::ReinforcedExit: return 0xff52f08a;
    case Piece::Snake: return 0xffffffff;
    case Piece::Guard: return 0xffff4d4d;
    case Piece::MetalGear: return 0xffff4dd2;
    case Piece::Key: return 0xffffd23f;
    case Piece::C4: return 0xffff9a3c;
    }
    return 0;
}

/// Whatever `spriteAt` names a sprite for. Far out, it is the flat colour of `pieceAt`.
template <typename PieceAt, typename SpriteAt>
void paintOverTerrain(QPainter& painter, const std::optional<Area>& cells, PieceAt pieceAt, SpriteAt spriteAt)
{
    if (!cells)
        return;
    if (isTooSmallForArt(painter))
        return paintFlat(painter, *cells, QImage::Format_ARGB32_Premultiplied,
                         [&](Cell cell) { return flatColorOf(pieceAt(cell)); });
    sprites::Batch batch(painter, {tileSize, tileSize});
    forEachCell(*cells, [&](Cell cell) {
        if (const QString sprite = spriteAt(cell); !sprite.isEmpty())
            batch.draw(sprite, rectOf(cell).topLeft());
    });
}

void paintTrackDots(QPainter& painter, const Tracks& tracks, const Area& cells)
{
    // Each sprite reaches from the middle of a cell to the middle of the next.
    sprites::Batch batch(painter, {tileSize, tileSize});
    forEachCell(Area::between(cells.origin - Cell{1, 1}, cells.topRight()), [&](Cell cell) {
        const QPointF corner = rectOf(cell).topLeft();
        if (tracks.leadRightFrom(cell))
            batch.draw(QStringLiteral("track-across.png"), corner + offsetToward(Direction::Right, 0.5));
        if (tracks.leadUpFrom(cell))
            batch.draw(QStringLiteral("track-along.png"), corner + offsetToward(Direction::Up, 0.5));
    });
}

} // namespace

QString spriteOf(Piece piece)
{
    switch (piece) {
    case Piece::Floor: return QStringLiteral("floor-1.png");
    case Piece::Wall: return QStringLiteral("wall.png");
    case Piece::CrackedWall: return QStringLiteral("wall-cracked.png");
    case Piece::Exit: return "exit-open.png";
    case Piece::ReinforcedExit: return "exit-reinforced.png";
    case Piece::Snake: return "snake.png";
    case Piece::Guard: return imageOf(Duty::Wandering);
    case Piece::MetalGear: return "metalgear.png";
    case Piece::Key: return "key.png";
    case Piece::C4: return "c4.png";
    }
    return {};
}

QString spriteOfSnake(Status status)
{
    const QString snake = spriteOf(Piece::Snake);
    return status == Status::Playing ? snake
                                     : sprites::posed(snake, status == Status::Won ? "happy" : "caught");
}

QString spriteAt(Cell cell, const Board& board, const Situation& situation)
{
    const Piece piece = board.pieceAt(cell, situation);
    if (piece == Piece::Exit && !situation.isExitOpen())
        return lockedExitSprite;
    if (piece == Piece::ReinforcedExit && situation.status == Status::Won)
        return spriteOf(Piece::Exit);
    if (!isTerrain(piece))
        return spriteOf(piece);
    return board.tiles[cell].entity == Board::Entity::CrackedWall ? "rubble.png" : QString();
}

void paintGround(QPainter& painter, const Map& map, const Board& board, const Situation& situation,
                 const QRectF& exposed)
{
    paintTerrain(painter, map, exposed);
    paintCellLines(painter, map, exposed);
    paintOverTerrain(
        painter, cellsIn(exposed, board.tiles.area()),
        [&](Cell cell) { return board.pieceAt(cell, situation); },
        [&](Cell cell) { return spriteAt(cell, board, situation); });
    if (situation.charge)
        sprites::draw(painter, "c4-armed.png", rectOf(*situation.charge));
}

bool startsLocked(const Map& map)
{
    return map.scatter.keys > 0 || map.scatter.metalGear ||
           map.pieces.count(Piece::Key) + map.pieces.count(Piece::MetalGear) > 0;
}

void paintPieces(QPainter& painter, const Map& map, const QRectF& exposed)
{
    paintProps(painter, map.props, exposed);
    const bool isLocked = startsLocked(map);
    const auto spriteAt = [&](Cell cell) -> QString {
        const Piece piece = map.pieces[cell];
        if (const Patrol* patrol = piece == Piece::Guard ? map.patrolOf(cell) : nullptr)
            return imageOf(dutyOf(patrol->size()));
        if (piece == Piece::Exit && isLocked)
            return lockedExitSprite;
        return isTerrain(piece) ? QString() : spriteOf(piece);
    };
    paintOverTerrain(
        painter, cellsIn(exposed, map.pieces.area()), [&](Cell cell) { return map.pieces[cell]; }, spriteAt);
}

void paintAlert(QPainter& painter, Cell watcher)
{
    sprites::drawFitted(painter, "alert.png", rectOf(watcher).adjusted(32, -20, 16, -36));
}

void paintPatrols(QPainter& painter, const Map& map, const Tracks& tracks, const QRectF& exposed,
                  qreal opacity)
{
    const std::optional<Area> cells = cellsIn(exposed, map.pieces.area());
    if (map.patrols.empty() || !cells)
        return;
    painter.save();
    painter.setOpacity(opacity);
    if (isTooSmallForArt(painter))
        paintFlat(painter, *cells, QImage::Format_ARGB32, [&](Cell cell) {
            return tracks.touch(cell) && map.pieces[cell] == Piece::Floor ? qRgba(255, 214, 170, 130) : 0;
        });
    else
        paintTrackDots(painter, tracks, *cells);
    painter.restore();
}

} // namespace puertas::snake
