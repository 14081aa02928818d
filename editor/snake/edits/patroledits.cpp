#include "editor/snake/edits/patroledits.h"

#include "editor/snake/edits/markedits.h"
#include "model/rules/snake/patrol.h"
#include "model/snake/map.h"

namespace puertas::editor {
namespace {

void straighten(Patrol& patrol, const Grid<Piece>& pieces)
{
    const Patrol corners = std::exchange(patrol, {patrol.front()});
    for (const Cell corner : corners)
        extend(patrol, corner, pieces);
}

void moveGuard(Map& map, Patrol patrol, Cell to)
{
    const Cell from = patrol.front();
    if (to == from)
        return;
    const auto isEitherEnd = [=](Cell cell) { return cell == from || cell == to; };
    std::erase_if(map.patrols,
                  [&](const Patrol& other) { return !other.empty() && isEitherEnd(other.front()); });
    unmark(map.intent, isEitherEnd);
    if (map.pieces.contains(from) && map.pieces[from] == Piece::Guard)
        map.pieces.set(from, Piece::Floor); // Not painted, which would erase a plate under him.
    for (Cell& corner : patrol)
        corner = corner + (to - from);
    patrolFrom(map, to) = patrol;
}

} // namespace

std::optional<CornerRef> cornerAt(const Map& map, Cell cell)
{
    if (const Patrol* own = map.patrolOf(cell))
        return CornerRef{int(own - map.patrols.data()), 0};
    for (int index = int(map.patrols.size()) - 1; index >= 0; --index) {
        const Patrol& patrol = map.patrols[index];
        if (const auto found = std::ranges::find(patrol, cell); found != patrol.end())
            return CornerRef{index, int(found - patrol.begin())};
    }
    return std::nullopt;
}

Patrol& patrolFrom(Map& map, Cell guard)
{
    if (map.pieces[guard] != Piece::Guard)
        paint(map, {guard}, Piece::Guard);
    if (!map.patrolOf(guard))
        map.patrols.push_back({guard});
    return map.patrols[cornerAt(map, guard)->patrol];
}

void extend(Patrol& patrol, Cell corner, const Grid<Piece>& pieces)
{
    const Cell last = patrol.back();
    if (corner.x != last.x && corner.y != last.y) {
        const Cell across{corner.x, last.y};
        const Cell along{last.x, corner.y};
        const auto meritOf = [&](Cell elbow) {
            const bool turnsBack = patrol.size() > 1 && directionFrom(last, elbow) ==
                                                            directionFrom(last, patrol[patrol.size() - 2]);
            return std::pair(!snake::firstObstacle({last, elbow, corner}, pieces), !turnsBack);
        };
        patrol.push_back(meritOf(along) > meritOf(across) ? along : across);
    }
    if (corner != last)
        patrol.push_back(corner);
}

void moveCorner(Map& map, CornerRef ref, Cell to)
{
    Patrol& patrol = map.patrols[ref.patrol];
    if (ref.corner == 0)
        return moveGuard(map, patrol, to);

    const Cell from = std::exchange(patrol[ref.corner], to);
    for (const int index : {ref.corner - 1, ref.corner + 1}) {
        if (index == std::ssize(patrol) || patrol[index] == patrol.front())
            continue;
        Cell& neighbour = patrol[index];
        neighbour = neighbour.x == from.x ? Cell{to.x, neighbour.y} : Cell{neighbour.x, to.y};
    }
    straighten(patrol, map.groundForPatrols());
}

void removeCorner(Map& map, CornerRef ref)
{
    if (ref.corner == 0) {
        map.patrols.erase(map.patrols.begin() + ref.patrol);
        return;
    }
    Patrol& patrol = map.patrols[ref.patrol];
    const Patrol before = patrol;
    patrol.erase(patrol.begin() + ref.corner);
    straighten(patrol, map.groundForPatrols());
    // If the corner came straight back as an elbow, the round cannot go on without it.
    if (patrol == before)
        patrol.resize(ref.corner);
}

} // namespace puertas::editor
