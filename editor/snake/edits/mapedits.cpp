#include "editor/snake/edits/mapedits.h"

#include "editor/snake/edits/markedits.h"
#include "editor/snake/edits/propedits.h"

#include <QSize>

namespace puertas::editor {
namespace {

bool isOneOfAKind(Piece piece)
{
    return piece == Piece::Snake || piece == Piece::MetalGear || snake::isExit(piece);
}

/// Removes whatever would clash with a new piece that is one of a kind.
void makeWayFor(Map& map, Piece piece)
{
    for (const Piece rival : snake::allPieces)
        if (rival == piece || (snake::isExit(rival) && snake::isExit(piece)))
            for (const Cell cell : map.pieces.find(rival))
                map.pieces.set(cell, Piece::Floor);
    if (piece == Piece::Snake)
        map.scatter.snake = false;
    else if (piece == Piece::MetalGear)
        map.scatter.metalGear = false;
    else
        map.scatter.exit.reset();
}

/// Carries every cell and corner to a grid of another size. What falls outside it is lost.
template <typename Where>
void rearrange(Map& map, int width, int height, Where where)
{
    Grid pieces(width, height, Piece::Floor);
    for (const Cell cell : map.pieces.area().cells())
        if (pieces.contains(where(cell)))
            pieces.set(where(cell), map.pieces[cell]);
    for (Patrol& patrol : map.patrols)
        std::ranges::transform(patrol, patrol.begin(), where);
    std::erase_if(map.patrols,
                  [&](const Patrol& patrol) { return patrol.empty() || !pieces.contains(patrol.front()); });
    carryProps(map.props, where);
    carryMarks(map.intent, where, {{}, width, height});
    removeProps(map.props, [&](Prop, Cell cell) { return !pieces.contains(cell); });
    carryOrnaments(map.info.decoration, [&](Cell cell) {
        return pieces.contains(where(cell)) ? std::optional(where(cell)) : std::nullopt;
    });
    map.pieces = std::move(pieces);
}

void paintLeavingHalves(Map& map, std::vector<Cell> cells, Piece piece)
{
    std::erase_if(cells, [&](Cell cell) { return !map.pieces.contains(cell); });
    if (cells.empty())
        return;
    if (isOneOfAKind(piece)) {
        cells = {cells.back()};
        makeWayFor(map, piece);
    }
    Grid<bool> painted(map.pieces.width(), map.pieces.height());
    for (const Cell cell : cells) {
        map.pieces.set(cell, piece);
        painted.set(cell, true);
    }
    removeProps(map.props, [&](Prop prop, Cell cell) {
        return !painted.contains(cell) || (painted[cell] && (piece == Piece::Floor || !canBear(piece, prop)));
    });
    if (piece == Piece::Floor) // The mark goes with what is erased.
        unmark(map.intent, [&](Cell cell) { return painted.contains(cell) && painted[cell]; });
    // A patrol that starts nowhere on the map goes too, since no tool could ever reach it.
    std::erase_if(map.patrols, [&](const Patrol& patrol) {
        return patrol.empty() || !painted.contains(patrol.front()) ||
               (piece != Piece::Guard && painted[patrol.front()]);
    });
}

} // namespace

Map blankMap(int width, int height)
{
    Map map;
    map.pieces = Grid(width, height, Piece::Floor);
    return map;
}

void paint(Map& map, std::vector<Cell> cells, Piece piece)
{
    const Props before = map.props;
    paintLeavingHalves(map, std::move(cells), piece);
    dropDangling(map.props, before);
}

void clear(Map& map, const Area& area)
{
    paintLeavingHalves(map, area.cells(), Piece::Floor);
    std::erase_if(map.intent.locked, [&](const Area& lock) { return area.contains(lock); });
}

Map clipOf(const Map& map, const Area& area)
{
    Map clip;
    clip.pieces = map.pieces;
    clip.patrols = map.patrols;
    clip.props = map.props;
    clip.intent = map.intent;
    std::erase_if(clip.intent.locked, [&](const Area& lock) { return !area.contains(lock); });
    rearrange(clip, area.width, area.height, [&](Cell cell) { return cell - area.origin; });
    return clip;
}

Area stamp(Map& map, const Map& clip, Cell origin)
{
    Area area = clip.pieces.area();
    const QMargins growth(0, std::max(0, area.height - map.pieces.height()),
                          std::max(0, area.width - map.pieces.width()), 0);
    if (!growth.isNull())
        rearrange(map, map.pieces.width() + growth.right(), map.pieces.height() + growth.top(),
                  std::identity());
    const Area origins{{}, map.pieces.width() - area.width + 1, map.pieces.height() - area.height + 1};
    area.origin = origins.nearestTo(origin);

    for (const Piece piece : snake::allPieces)
        if (isOneOfAKind(piece) && clip.pieces.count(piece) > 0)
            makeWayFor(map, piece);
    clear(map, area);
    for (const Cell cell : clip.pieces.area().cells())
        map.pieces.set(area.origin + cell, clip.pieces[cell]);
    for (Patrol patrol : clip.patrols) {
        for (Cell& corner : patrol)
            corner = corner + area.origin;
        map.patrols.push_back(std::move(patrol));
    }
    Props props = clip.props;
    carryProps(props, [&](Cell cell) { return cell + area.origin; });
    joinProps(map.props, props);
    Intent intent = clip.intent;
    carryMarks(
        intent, [&](Cell cell) { return cell + area.origin; }, area);
    joinMarks(map.intent, intent);
    return area;
}

void resize(Map& map, const QMargins& growth)
{
    const QSize size = QSize(map.pieces.width(), map.pieces.height()).grownBy(growth);
    const Cell shift{growth.left(), growth.bottom()};
    const Props before = map.props;
    rearrange(map, size.width(), size.height(), [shift](Cell cell) { return cell + shift; });
    dropDangling(map.props, before);
}

void resize(Map& map, int width, int height)
{
    resize(map, {0, height - map.pieces.height(), width - map.pieces.width(), 0});
}

void turn(Map& map, Turn how)
{
    const int width = map.pieces.width();
    const int height = map.pieces.height();
    switch (how) {
    case Turn::FlipHorizontally:
        return rearrange(map, width, height, [=](Cell cell) { return Cell{width - 1 - cell.x, cell.y}; });
    case Turn::FlipVertically:
        return rearrange(map, width, height, [=](Cell cell) { return Cell{cell.x, height - 1 - cell.y}; });
    case Turn::RotateClockwise:
        return rearrange(map, height, width, [=](Cell cell) { return Cell{cell.y, width - 1 - cell.x}; });
    }
}

} // namespace puertas::editor
