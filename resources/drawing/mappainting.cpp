#include "resources/drawing/mappainting.h"

#include "model/rules/snake/turn.h"
#include "model/snake/character.h"
#include "model/snake/map.h"
#include "resources/drawing/ink.h"
#include "resources/drawing/proppainting.h"
#include "resources/drawing/sprites.h"

namespace puertas::snake {
namespace {

const QString lockedExitSprite = "exit-locked.png";
/// Below this many device pixels a cell, a map is drawn as one flat colour a cell.
constexpr qreal smallestDrawnTile = 12;

QRgb flatColorOf(Piece piece)
{
    switch (piece) {
    case Piece::Floor: return 0xff23505a;
    case Piece::Wall: return 0xffa9bcc6;
    case Piece::CrackedWall: return 0xff8a7f70;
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

/// The cells of a grid that an area touches, as a rectangle whose top is the lowest y.
template <typename T>
QRect cellsIn(const QRectF& area, const Grid<T>& pieces)
{
    const QRectF inside = area & boundsOf(pieces);
    const Cell low = cellAt(inside.bottomLeft());
    const Cell high = cellAt(inside.topRight());
    return inside.isEmpty() ? QRect()
                            : QRect(QPoint(low.x, low.y), QPoint(high.x, high.y)) &
                                  QRect(0, 0, pieces.width(), pieces.height());
}

bool isTooSmallForArt(const QPainter& painter)
{
    return sprites::deviceScale(painter) * tileSize < smallestDrawnTile;
}

template <typename ColorAt>
void paintFlat(QPainter& painter, const QRect& cells, QImage::Format format, ColorAt colorAt)
{
    QImage image(cells.size(), format);
    for (int row = 0; row < image.height(); ++row) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (int column = 0; column < image.width(); ++column)
            line[column] = colorAt(Cell{cells.left() + column, cells.bottom() - row});
    }
    painter.save();
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing, false);
    painter.drawImage(rectOf({cells.left(), cells.top()}) | rectOf({cells.right(), cells.bottom()}), image);
    painter.restore();
}

/// Floor, with a wall over it where `isWall`.
template <typename IsWall>
void paintFloorAndWalls(QPainter& painter, const QRect& cells, Scenery scenery, IsWall isWall)
{
    if (cells.isEmpty())
        return;
    if (isTooSmallForArt(painter)) {
        paintFlat(painter, cells, QImage::Format_RGB32,
                  [&](Cell cell) { return flatColorOf(isWall(cell) ? Piece::Wall : Piece::Floor); });
        return;
    }
    const std::array floors{spriteOf(Piece::Floor), QStringLiteral("floor-2.png")};
    const QString wall = spriteOf(Piece::Wall);
    // A scenery is a wash over the plain tiles, so it also suits a user's own.
    const QString floorWash = "scenery-" + QString(sceneryNames[scenery]) + "-floor.png";
    const QString wallWash = "scenery-" + QString(sceneryNames[scenery]) + "-wall.png";
    sprites::Batch batch(painter, {tileSize, tileSize});
    for (int y = cells.bottom(); y >= cells.top(); --y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            batch.draw(floors[(x + y) % 2], rectOf({x, y}).topLeft());
            if (isWall({x, y}))
                batch.draw(wall, rectOf({x, y}).topLeft());
            if (scenery != Scenery::Base)
                batch.draw(isWall({x, y}) ? wallWash : floorWash, rectOf({x, y}).topLeft());
        }
    }
}

/// Whatever `spriteAt` names a sprite for. Far out, it is the flat colour of `pieceAt`.
template <typename PieceAt, typename SpriteAt>
void paintOverTerrain(QPainter& painter, const QRect& cells, PieceAt pieceAt, SpriteAt spriteAt)
{
    if (cells.isEmpty())
        return;
    if (isTooSmallForArt(painter)) {
        paintFlat(painter, cells, QImage::Format_ARGB32_Premultiplied,
                  [&](Cell cell) { return isTerrain(pieceAt(cell)) ? 0 : flatColorOf(pieceAt(cell)); });
        return;
    }
    sprites::Batch batch(painter, {tileSize, tileSize});
    for (int y = cells.bottom(); y >= cells.top(); --y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            if (const QString sprite = spriteAt({x, y}); !sprite.isEmpty())
                batch.draw(sprite, rectOf({x, y}).topLeft());
}

void paintDecorationOf(QPainter& painter, const Map& map, const QRectF& exposed)
{
    const auto isInPlay = [&](const QRectF& rect) {
        const QRect cells = cellsIn(rect, map.pieces);
        return std::ranges::any_of(Area{{cells.left(), cells.top()}, cells.width(), cells.height()}.cells(),
                                   [&](Cell cell) { return map.pieces[cell] != Piece::Wall; });
    };
    if (!isTooSmallForArt(painter))
        paintDecoration(painter, map.info.decoration, latticeOf(map), exposed, isInPlay);
}

void paintRim(QPainter& painter, const QRectF& bounds)
{
    // Plain fills, since stroking a rectangle thousands of pixels long is slow.
    const auto frame = [&](qreal from, qreal to, const QColor& color) {
        const QRectF outer = bounds.adjusted(-to, -to, to, to);
        const QRectF inner = bounds.adjusted(-from, -from, from, from);
        painter.fillRect(QRectF(outer.topLeft(), QPointF(outer.right(), inner.top())), color);
        painter.fillRect(QRectF(QPointF(outer.left(), inner.bottom()), outer.bottomRight()), color);
        painter.fillRect(QRectF(outer.topLeft(), QPointF(inner.left(), outer.bottom())), color);
        painter.fillRect(QRectF(QPointF(inner.right(), outer.top()), outer.bottomRight()), color);
    };
    frame(0, rimWidth, inkColor);
    frame(3, rimWidth - 3, QColor(0x6f, 0x8b, 0x9b));
}

void paintTrackDots(QPainter& painter, const Tracks& tracks, const QRect& cells)
{
    // Each sprite reaches from the middle of a cell to the middle of the next.
    sprites::Batch batch(painter, {tileSize, tileSize});
    for (int y = cells.top() - 1; y <= cells.bottom(); ++y) {
        for (int x = cells.left() - 1; x <= cells.right(); ++x) {
            const QPointF corner = rectOf({x, y}).topLeft();
            if (tracks.leadRightFrom({x, y}))
                batch.draw(QStringLiteral("track-across.png"), corner + QPointF(tileSize / 2.0, 0));
            if (tracks.leadUpFrom({x, y}))
                batch.draw(QStringLiteral("track-along.png"), corner - QPointF(0, tileSize / 2.0));
        }
    }
}

} // namespace

QRectF rectOf(Cell cell)
{
    return {qreal(cell.x) * tileSize, -(cell.y + 1.0) * tileSize, tileSize, tileSize};
}

Cell cellAt(QPointF point)
{
    return {qFloor(point.x() / tileSize), qFloor(-point.y() / tileSize)};
}

Lattice latticeOf(const Map&)
{
    return {rectOf({0, 0}).center(), {tileSize, -tileSize}};
}

QColor surroundingsIn(const Art& art)
{
    return art.skin.background ? Shades(*art.skin.background).deep : voidColor;
}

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
    const QRect cells = cellsIn(exposed, board.tiles);
    const auto pieceAt = [&](Cell cell) { return board.pieceAt(cell, situation); };
    paintFloorAndWalls(painter, cells, map.scenery, [&](Cell cell) { return pieceAt(cell) == Piece::Wall; });
    paintDecorationOf(painter, map, exposed);
    paintOverTerrain(painter, cells, pieceAt, [&](Cell cell) { return spriteAt(cell, board, situation); });
    if (situation.charge)
        sprites::draw(painter, "c4-armed.png", rectOf(*situation.charge));
}

bool startsLocked(const Map& map)
{
    return map.scatter.keys > 0 || map.scatter.metalGear ||
           map.pieces.count(Piece::Key) + map.pieces.count(Piece::MetalGear) > 0;
}

void paintTerrain(QPainter& painter, const Map& map, const QRectF& exposed)
{
    painter.fillRect(exposed, surroundingsIn(Art::of(painter)));
    paintRim(painter, boundsOf(map.pieces));
    paintFloorAndWalls(painter, cellsIn(exposed, map.pieces), map.scenery,
                       [&](Cell cell) { return map.pieces[cell] == Piece::Wall; });
    paintDecorationOf(painter, map, exposed);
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
        painter, cellsIn(exposed, map.pieces), [&](Cell cell) { return map.pieces[cell]; }, spriteAt);
}

void paintPatrols(QPainter& painter, const Map& map, const Tracks& tracks, const QRectF& exposed,
                  qreal opacity)
{
    const QRect cells = cellsIn(exposed, map.pieces);
    if (map.patrols.empty() || cells.isEmpty())
        return;
    painter.save();
    painter.setOpacity(opacity);
    if (isTooSmallForArt(painter))
        paintFlat(painter, cells, QImage::Format_ARGB32, [&](Cell cell) {
            return tracks.touch(cell) && map.pieces[cell] == Piece::Floor ? qRgba(255, 214, 170, 130) : 0;
        });
    else
        paintTrackDots(painter, tracks, cells);
    painter.restore();
}

} // namespace puertas::snake
