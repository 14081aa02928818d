#include "editor/snake/edits/markedits.h"

namespace puertas::editor {
namespace {

void toggleAmong(std::vector<Cell>& marks, std::vector<Cell>& rivals, Cell cell)
{
    std::erase(rivals, cell);
    if (std::erase(marks, cell) == 0)
        marks.push_back(cell);
}

} // namespace

void toggleMustUse(Intent& intent, Cell cell)
{
    toggleAmong(intent.mustUse, intent.decoys, cell);
}

void toggleDecoy(Intent& intent, Cell cell)
{
    toggleAmong(intent.decoys, intent.mustUse, cell);
}

void unmark(Intent& intent, const std::function<bool(Cell)>& isUnmarked)
{
    std::erase_if(intent.mustUse, isUnmarked);
    std::erase_if(intent.decoys, isUnmarked);
}

void carryMarks(Intent& intent, const std::function<Cell(Cell)>& where, const Area& bounds)
{
    for (std::vector<Cell>* marks : {&intent.mustUse, &intent.decoys})
        std::ranges::transform(*marks, marks->begin(), where);
    unmark(intent, [&](Cell cell) { return !bounds.contains(cell); });
    for (const Area& lock : std::exchange(intent.locked, {})) {
        const Area carried = Area::between(where(lock.origin), where(lock.topRight()));
        if (const Cell corner = bounds.nearestTo(carried.origin); carried.contains(corner))
            intent.locked.push_back(Area::between(corner, bounds.nearestTo(carried.topRight())));
    }
}

void joinMarks(Intent& intent, const Intent& more)
{
    std::ranges::copy(more.mustUse, std::back_inserter(intent.mustUse));
    std::ranges::copy(more.decoys, std::back_inserter(intent.decoys));
    std::ranges::copy(more.locked, std::back_inserter(intent.locked));
}

} // namespace puertas::editor
