#pragma once

#include "editor/tower/edits/loosedoors.h"
#include "model/core/result.h"

/// Links follow their doors through all of these. The ones that place doors shift them sideways to the
/// nearest spot where they fit, and return them selected. After a failure the tower is of no use.
namespace puertas::editor {

/// How far doors go: down by floors, and right by cells.
struct Shift {
    int floors = 0;
    int cells = 0;
};

/// Hangs the doors back, with the marked ones shifted.
Result<Selection> hangShifted(Tower& tower, LooseDoors doors, Shift shift);

Result<Selection> addDoor(Tower& tower, int floor, int middleCell);
Result<Selection> moveDoors(Tower& tower, const Doors& doors, Shift shift);
void removeDoors(Tower& tower, const Doors& doors);

/// Any other gold door becomes an ordinary one.
void makeGold(Tower& tower, DoorRef ref);
/// To the nearest cell that the top floor has.
void moveStart(Tower& tower, tower::Player player, int cell);

Doors doorsOf(const Tower& tower, int floor);

} // namespace puertas::editor
