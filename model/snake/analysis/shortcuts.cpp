#include "model/snake/analysis/shortcuts.h"

#include "model/core/tr.h"
#include "model/rules/snake/field.h"
#include "model/rules/snake/history.h"
#include "model/rules/snake/turn.h"
#include "model/snake/map.h"

namespace puertas::snake {
namespace {

std::vector<Cell> cellsWithin(int steps, Cell centre)
{
    std::vector<Cell> cells = Area::between(centre - Cell{steps, steps}, centre + Cell{steps, steps}).cells();
    std::erase_if(cells, [=](Cell cell) { return stepsBetween(cell, centre) > steps; });
    return cells;
}

std::vector<Cell> cellsOfUse(const Board& board, Cell mark)
{
    for (std::size_t i = 0; i < board.laps.size(); ++i)
        if (board.start.guards[i].cell == mark)
            return board.laps[i].size() > 1 ? cellsOf(board.laps[i]) : cellsWithin(2, mark);
    const std::optional<PlacedProp> placed = board.props.at(mark);
    if (placed && placed->prop == Prop::Plate)
        return board.props.circuits[placed->index].gates;
    if (placed && placed->prop == Prop::Camera)
        return cellsEverSeenBy(board, board.props.cameras[placed->index]);
    if (placed && placed->prop == Prop::Dog)
        return cellsWithin(dogRange, mark);
    return {mark}; // Nothing moves a crate but Snake, by stepping on its cell.
}

} // namespace

Cells groundOfUse(const Board& board, Cell mark)
{
    Cells ground;
    for (const Cell cell : cellsOfUse(board, mark))
        if (board.tiles.contains(cell))
            ground.insert({cell, board.landingOf(cell)});
    return ground;
}

Shortcut findShortcut(const Board& board, Cell mark, const IsCancelled& isCancelled, Budget budget)
{
    const Solution solution = solveAvoiding(board, groundOfUse(board, mark), isCancelled, budget);
    return {mark, solution, trackOf(board, solution.moves)};
}

QString describe(const Shortcut& shortcut)
{
    const Solution& solution = shortcut.solution;
    //: All: %1 and %2 are the column and row of a cell that the designer wants used.
    const QString sentence =
        solution.isWinnable()
            ? Tr::tr("Hay un atajo de %n turno(s) que evita (%1,%2).", nullptr, solution.par())
        : solution.verdict == Verdict::Unwinnable ? Tr::tr("No se puede ganar sin usar (%1,%2).")
                                                  : Tr::tr("No se sabe si hay un atajo que evite (%1,%2).");
    return sentence.arg(shortcut.mark.x).arg(shortcut.mark.y);
}

} // namespace puertas::snake
