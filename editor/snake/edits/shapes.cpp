#include "editor/snake/edits/shapes.h"

namespace puertas::editor {

std::vector<Cell> lineBetween(Cell from, Cell to)
{
    const Cell span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    std::vector<Cell> cells{from};
    for (Cell done; done != span;) {
        // Step along the axis whose next cell border the true line crosses first.
        const bool isAcross = (2 * done.x + 1) * span.y < (2 * done.y + 1) * span.x;
        ++(isAcross ? done.x : done.y);
        cells.push_back(from + Cell{to.x < from.x ? -done.x : done.x, to.y < from.y ? -done.y : done.y});
    }
    return cells;
}

std::vector<Cell> outlineOf(const Area& area)
{
    const Cell low = area.origin;
    const Cell high = area.topRight();
    std::vector<Cell> cells;
    for (const Cell corner : {low, high})
        for (const Cell neighbour : {Cell{low.x, high.y}, Cell{high.x, low.y}})
            std::ranges::copy(lineBetween(corner, neighbour), std::back_inserter(cells));
    return cells;
}

std::vector<Cell> patchAround(Cell start, Grid<Piece> pieces)
{
    const Piece wanted = pieces[start];
    const Piece visited = wanted == Piece::Wall ? Piece::Floor : Piece::Wall;
    std::vector<Cell> cells{start};
    pieces.set(start, visited);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        for (const Cell next : pieces.neighbours(cells[i])) {
            if (pieces[next] == wanted) {
                pieces.set(next, visited);
                cells.push_back(next);
            }
        }
    }
    std::ranges::reverse(cells);
    return cells;
}

} // namespace puertas::editor
