#include "resources/drawing/terrainpainting.h"

#include "resources/drawing/farview.h"
#include "resources/drawing/ink.h"

namespace puertas::snake {
namespace {

QString sceneryPart(Scenery scenery, const char* part)
{
    return QString("scenery-%1-%2.png").arg(sceneryNames[scenery], part);
}

/// The sprites of a floor's or a wall's cell, from the bottom up. The base has only the plain one. So has any
/// scenery where the art replaces just that, and where it replaces the scenery's, that may be a wash.
QStringList layersOf(const QString& plain, Scenery scenery, const char* part, const Art& art)
{
    const QString own = sceneryPart(scenery, part);
    if (sprites::isReplaced(own, art) && scenery != Scenery::Base)
        return {plain, own};
    return {scenery == Scenery::Base || sprites::isReplaced(plain, art) ? plain : own};
}

class Mason {
public:
    Mason(QPainter& painter, const Map& map, Area cells) : m_painter(painter), m_map(map), m_cells(cells) {}

    void paint() const
    {
        paintSurfaces();
        paintEdges();
    }

private:
    bool isWall(Cell cell) const { return !m_map.pieces.contains(cell) || m_map.pieces[cell] == Piece::Wall; }

    /// The light comes from the top left.
    QString shadowOn(Cell cell) const
    {
        const bool isUnder = isWall(cell + Cell{0, 1});
        if (isWall(cell + Cell{-1, 0}))
            return isUnder ? QStringLiteral("shade-both.png") : QStringLiteral("shade-left.png");
        return isUnder                      ? QStringLiteral("shade-above.png")
               : isWall(cell + Cell{-1, 1}) ? QStringLiteral("shade-corner.png")
                                            : QString();
    }

    void paintSurfaces() const
    {
        const Art& art = Art::of(m_painter);
        const QStringList wall = layersOf("wall.png", m_map.scenery, "wall", art);
        std::array floors{layersOf("floor-1.png", m_map.scenery, "floor", art),
                          layersOf("floor-2.png", m_map.scenery, "floor", art)};
        if (floors[0] == floors[1])
            floors[1] << "shade-whole.png";
        const bool isOwnWall = sprites::isReplaced("wall.png", art); // The floor may show through it.
        const QString face = isOwnWall ? "shade-face.png" : sceneryPart(m_map.scenery, "face");

        sprites::Batch batch(m_painter, {tileSize, tileSize});
        forEachCell(m_cells, [&](Cell cell) {
            const auto lay = [&](const QStringList& layers) {
                for (const QString& layer : layers)
                    batch.draw(layer, rectOf(cell).topLeft());
            };
            if (!isWall(cell) || isOwnWall)
                lay(floors[(cell.x + cell.y) & 1]);
            if (isWall(cell))
                lay(wall);
            const QString relief = !isWall(cell)                ? shadowOn(cell)
                                   : isWall(cell + Cell{0, -1}) ? QString()
                                                                : face;
            if (!relief.isEmpty())
                batch.lay(relief, rectOf(cell).topLeft());
        });
    }

    void paintEdges() const
    {
        constexpr qreal half = tileSize / 2.0;
        sprites::Batch batch(m_painter, {half, half});
        for (const Cell way : {Cell{-1, 1}, Cell{1, 1}, Cell{-1, -1}, Cell{1, -1}}) {
            const auto edge = [way](const char* shape) {
                return QString("edge-%1-%2-%3.png")
                    .arg(way.y > 0 ? "top" : "bottom", way.x < 0 ? "left" : "right", shape);
            };
            const std::array shapes{edge("notch"), edge("side"), edge("flat"), edge("corner")};
            const QPointF quarter(way.x < 0 ? 0 : half, way.y > 0 ? 0 : half);
            forEachCell(m_cells, [&](Cell cell) {
                if (!isWall(cell))
                    return;
                const int openSides = !isWall(cell + Cell{way.x, 0}) + 2 * !isWall(cell + Cell{0, way.y});
                if (openSides > 0 || !isWall(cell + way))
                    batch.lay(shapes[openSides], rectOf(cell).topLeft() + quarter);
            });
        }
    }

    QPainter& m_painter;
    const Map& m_map;
    Area m_cells;
};

/// The four bands between two rectangles. They are plain fills, since stroking thousands of pixels is slow.
std::array<QRectF, 4> bandsBetween(const QRectF& outer, const QRectF& inner)
{
    return {QRectF(outer.topLeft(), QPointF(outer.right(), inner.top())),
            QRectF(QPointF(outer.left(), inner.bottom()), outer.bottomRight()),
            QRectF(QPointF(outer.left(), inner.top()), inner.bottomLeft()),
            QRectF(inner.topRight(), QPointF(outer.right(), inner.bottom()))};
}

void paintOutside(QPainter& painter, Scenery scenery, const QRectF& room, const QRectF& exposed)
{
    constexpr qreal farthestSeen = 1500;
    const Art& art = Art::of(painter);
    const QRectF inside = room - (QMarginsF() + 4); // The walls cover the rest.
    const bool isPlain = art.skin.background || isTooSmallForArt(painter);
    for (const QRectF& band : bandsBetween(exposed | room, inside)) {
        painter.fillRect(band & exposed,
                         art.skin.background ? surroundingsIn(art) : tonesOf(scenery).outside);
        if (!isPlain)
            sprites::tile(painter, sceneryPart(scenery, "outside"),
                          band & exposed & (room + (QMarginsF() + farthestSeen)), {});
    }
    const QRectF outline = room + (QMarginsF() + 3);
    for (const QRectF& band : bandsBetween(outline.adjusted(0, 0, 9, 13), inside))
        painter.fillRect(band, QColor(0, 0, 0, 80));
    for (const QRectF& band : bandsBetween(outline, inside))
        painter.fillRect(band, inkColor);
}

/// A pixel at the edge of what is exposed may be painted by the cell beyond.
QRectF withFringe(const QRectF& exposed, const QPainter& painter)
{
    return exposed + (QMarginsF() + 2 / sprites::deviceScale(painter));
}

void paintRoom(QPainter& painter, const Map& map, const QRectF& room, const QRectF& exposed)
{
    const std::optional<Area> cells =
        cellsIn(withFringe(exposed, painter), {{-1, -1}, map.pieces.width() + 2, map.pieces.height() + 2});
    if (!cells)
        return;
    painter.save();
    painter.setClipRect(room, Qt::IntersectClip);
    if (isTooSmallForArt(painter))
        paintFlat(painter, *cells, QImage::Format_RGB32, [&map, tones = tonesOf(map.scenery)](Cell cell) {
            return map.pieces.contains(cell) && map.pieces[cell] != Piece::Wall ? tones.floor : tones.wall;
        });
    else
        Mason(painter, map, *cells).paint();
    for (const QRectF& band : bandsBetween(room, room - (QMarginsF() + 3)))
        painter.fillRect(band, QColor(255, 255, 255, 50));
    painter.restore();
}

} // namespace

Lattice latticeOf(const Map&)
{
    return {rectOf(Cell()).center(), {tileSize, -tileSize}};
}

QColor surroundingsIn(const Art& art)
{
    return art.skin.background ? Shades(*art.skin.background).deep : voidColor;
}

Tones tonesOf(Scenery scenery)
{
    switch (scenery) {
    case Scenery::Base: break;
    case Scenery::Depot: return {0xff7d7671, 0xff463547, 0xff1c1a24};
    case Scenery::Plant: return {0xff4b66a3, 0xff232a52, 0xff11152c};
    case Scenery::Mine: return {0xff82664e, 0xff40313a, 0xff1b141b};
    case Scenery::Offices: return {0xff7262a1, 0xff332a4d, 0xff161228};
    case Scenery::Barracks: return {0xff5b8dab, 0xff294058, 0xff121f2b};
    case Scenery::Sewers: return {0xff527f69, 0xff263a37, 0xff0f211e};
    case Scenery::Yard: return {0xff60944d, 0xff27503a, 0xff10221c};
    case Scenery::Hangar: return {0xff6b6a84, 0xff2e2a3f, 0xff171522};
    }
    return {0xff41838a, 0xff2c3f58, 0xff0e2733};
}

void paintTerrain(QPainter& painter, const Map& map, const QRectF& exposed)
{
    const QRectF room = boundsOf(map.pieces) + outerWall;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintOutside(painter, map.scenery, room, exposed);
    paintRoom(painter, map, room, exposed);
    painter.restore();

    const auto isInPlay = [&](const QRectF& rect) {
        const std::optional<Area> cells = cellsIn(rect, map.pieces.area());
        return cells && std::ranges::any_of(cells->cells(),
                                            [&](Cell cell) { return map.pieces[cell] != Piece::Wall; });
    };
    if (!isTooSmallForArt(painter))
        paintDecoration(painter, map.info.decoration, latticeOf(map), exposed, isInPlay);
}

void paintCellLines(QPainter& painter, const Map& map, const QRectF& exposed)
{
    const qreal pixel = 1 / sprites::deviceScale(painter);
    const std::optional<Area> cells = cellsIn(withFringe(exposed, painter), map.pieces.area());
    if (!cells || isTooSmallForArt(painter))
        return;
    const QRectF bounds = boundsOf(*cells);
    const QColor faint(255, 255, 255, 26);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int x = 0; x <= cells->width; ++x)
        painter.fillRect(QRectF(bounds.left() + x * tileSize, bounds.top(), pixel, bounds.height()), faint);
    for (int y = 0; y <= cells->height; ++y)
        painter.fillRect(QRectF(bounds.left(), bounds.top() + y * tileSize, bounds.width(), pixel), faint);
    painter.restore();
}

} // namespace puertas::snake
