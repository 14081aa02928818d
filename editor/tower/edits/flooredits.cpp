#include "editor/tower/edits/flooredits.h"

#include "editor/tower/edits/dooredits.h"
#include "model/rules/core/limits.h"

namespace puertas::editor {
namespace {

using tower::doorWidth;

void shiftStarts(Tower& tower, int cells)
{
    if (tower.start && !tower.floors.empty())
        for (int& cell : *tower.start)
            cell = std::clamp(cell + cells, 0, tower.floors.front().width - 1);
}

} // namespace

Tower blankTower()
{
    Tower tower;
    tower.floors.assign(3, {usualFloorWidth});
    return tower;
}

void insertFloor(Tower& tower, int index, int width, LooseDoors doors)
{
    for (LooseDoor& door : doors)
        door.floor = index;
    for (LooseDoor& door : takeDoors(tower)) {
        door.floor += door.floor >= index;
        doors.push_back(door);
    }
    carryOrnaments(tower.info.decoration, [index](Cell cell) { return cell + Cell{0, cell.y >= index}; });
    tower.floors.insert(tower.floors.begin() + index, {width});
    hangDoors(tower, std::move(doors));
    shiftStarts(tower, 0);
}

void removeFloor(Tower& tower, int floor)
{
    moveFloor(tower, floor, tower.lastFloor());
    removeDoors(tower, doorsOf(tower, tower.lastFloor()));
    std::erase_if(tower.info.decoration,
                  [&](const Ornament& ornament) { return ornament.cell.y == tower.lastFloor(); });
    tower.floors.pop_back();
}

void moveFloor(Tower& tower, int from, int to)
{
    const auto placeOf = [from, to](int floor) {
        const int amongTheRest = floor - (floor > from);
        return floor == from ? to : amongTheRest + (amongTheRest >= to);
    };
    LooseDoors doors = takeDoors(tower);
    for (LooseDoor& door : doors)
        door.floor = placeOf(door.floor);
    carryOrnaments(tower.info.decoration, [&](Cell cell) { return Cell{cell.x, placeOf(cell.y)}; });
    const tower::Floor moved = tower.floors[from];
    tower.floors.erase(tower.floors.begin() + from);
    tower.floors.insert(tower.floors.begin() + to, moved);
    hangDoors(tower, std::move(doors));
    shiftStarts(tower, 0);
}

void resizeFloor(Tower& tower, int floor, int width)
{
    std::vector<DoorSpec>& doors = tower.floors[floor].doors;
    width = std::max({width, 1, int(doors.size()) * doorWidth});
    const int shift = width / 2 - std::exchange(tower.floors[floor].width, width) / 2;
    int firstFree = 0;
    for (int toCome = int(doors.size()); DoorSpec & door : doors) {
        door.x = std::clamp(door.x + shift, firstFree, width - toCome-- * doorWidth);
        firstFree = door.x + doorWidth;
    }
    if (std::optional<tower::Lever>& lever = tower.floors[floor].lever)
        lever->x = std::clamp(lever->x + shift, 0, width - 1);
    if (floor == 0)
        shiftStarts(tower, shift);
}

void spaceDoors(Tower& tower, int floor, int count)
{
    Doors surplus = doorsOf(tower, floor);
    std::erase_if(surplus, [count](DoorRef ref) { return ref.door < count; });
    removeDoors(tower, surplus);
    if (tower.floors[floor].width < count * doorWidth)
        resizeFloor(tower, floor, count * (doorWidth + 1) + 1);

    const int spare = tower.floors[floor].width - count * doorWidth;
    const auto placeOf = [=](int slot) {
        return slot * doorWidth + qRound(qreal(spare) * (slot + 1) / (count + 1));
    };
    int waiting = int(tower.floors[floor].doors.size());
    LooseDoors doors = takeDoors(tower);
    LooseDoors added;
    auto next = std::ranges::find(doors, floor, &LooseDoor::floor);
    // Slots are filled from the left. The next old door takes one if it is nearer to it than to the following
    // slot, or if there is none to spare. The others get new doors.
    for (int slot = 0; slot < count; ++slot) {
        const bool takesOld =
            waiting > 0 && (waiting == count - slot || 2 * next->spec.x <= placeOf(slot) + placeOf(slot + 1));
        if (takesOld) {
            (next++)->spec.x = placeOf(slot);
            --waiting;
        } else {
            added.push_back({floor, {placeOf(slot)}});
        }
    }
    doors.insert(doors.end(), added.begin(), added.end());
    hangDoors(tower, std::move(doors));
}

void fillFloor(Tower& tower, int floor)
{
    const tower::Floor& filled = tower.floors[floor];
    const int roomy = std::clamp((filled.width - 1) / (doorWidth + 1), 1, limits::doorsPerFloor);
    spaceDoors(tower, floor, std::max(roomy, int(filled.doors.size())));
}

} // namespace puertas::editor
