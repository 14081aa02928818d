#include "editor/tower/edits/dooredits.h"

#include "model/core/tr.h"
#include "model/rules/core/limits.h"

namespace puertas::editor {
namespace {

/// Whether the marked doors would be on a platform, and clear of those that the tower still has.
bool fitsShifted(const Tower& rest, const LooseDoors& doors, Shift shift)
{
    return std::ranges::all_of(doors, [&](const LooseDoor& door) {
        if (!door.isMarked)
            return true;
        const int index = door.floor + shift.floors;
        if (index < 0 || index > rest.lastFloor())
            return false;
        const tower::Floor& floor = rest.floors[index];
        const int left = door.spec.x + shift.cells;
        const int right = left + tower::doorWidth - 1;
        const bool coversLever = floor.lever && floor.lever->x >= left && floor.lever->x <= right;
        return left >= 0 && right < floor.width && !coversLever && !floor.doorAt(left) &&
               !floor.doorAt(right);
    });
}

std::optional<Shift> nearestFit(Tower rest, const LooseDoors& doors, Shift wanted)
{
    for (const LooseDoor& door : doors)
        if (!door.isMarked)
            rest.floors[door.floor].doors.push_back(door.spec);
    for (int distance = 0; distance <= 2 * limits::floorWidth; ++distance)
        for (const int cells : {wanted.cells + distance, wanted.cells - distance})
            if (fitsShifted(rest, doors, {wanted.floors, cells}))
                return Shift{wanted.floors, cells};
    return std::nullopt;
}

} // namespace

Result<Selection> hangShifted(Tower& tower, LooseDoors doors, Shift shift)
{
    const std::optional<Shift> fitting = nearestFit(tower, doors, shift);
    if (!fitting)
        return Failure{Tr::tr("Ahí no hay lugar. Ensanchá el piso o quitá alguna puerta.")};
    for (LooseDoor& door : doors) {
        if (door.isMarked) {
            door.floor += fitting->floors;
            door.spec.x += fitting->cells;
        }
    }
    return selectionOf(hangDoors(tower, std::move(doors)));
}

Result<Selection> addDoor(Tower& tower, int floor, int middleCell)
{
    LooseDoors doors = takeDoors(tower);
    doors.push_back({floor, {middleCell - tower::doorWidth / 2}, std::nullopt, true});
    return hangShifted(tower, std::move(doors), {});
}

Result<Selection> moveDoors(Tower& tower, const Doors& doors, Shift shift)
{
    LooseDoors loose = takeDoors(tower);
    for (LooseDoor& door : loose)
        door.isMarked = doors.contains(*door.name);
    return hangShifted(tower, std::move(loose), shift);
}

void removeDoors(Tower& tower, const Doors& doors)
{
    LooseDoors loose = takeDoors(tower);
    std::erase_if(loose, [&](const LooseDoor& door) { return doors.contains(*door.name); });
    hangDoors(tower, std::move(loose));
}

void makeGold(Tower& tower, DoorRef ref)
{
    for (const DoorRef other : tower.allDoors())
        tower.door(other).gold = other == ref;
    tower.door(ref).to.reset();
    tower.door(ref).fitting = tower::Fitting::None;
    tower.door(ref).isWired = false;
}

void moveStart(Tower& tower, tower::Player player, int cell)
{
    tower::PerPlayer<int> cells = tower.startCells();
    cells[player] = std::clamp(cell, 0, tower.floors.front().width - 1);
    if (cells != tower.startCells())
        tower.start = cells;
}

Doors doorsOf(const Tower& tower, int floor)
{
    Doors doors;
    for (int door = 0; door < std::ssize(tower.floors[floor].doors); ++door)
        doors.insert({floor, door});
    return doors;
}

} // namespace puertas::editor
