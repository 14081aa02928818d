#pragma once

#include "editor/tower/edits/loosedoors.h"

/// Links follow their doors through all of these, and the starts stay on the top floor.
namespace puertas::editor {

inline constexpr int usualFloorWidth = 21;

/// A few floors without doors.
Tower blankTower();

/// `doors` are the new floor's, whatever floor they say.
void insertFloor(Tower& tower, int index, int width, LooseDoors doors = {});
void removeFloor(Tower& tower, int floor);
void moveFloor(Tower& tower, int from, int to);

/// About its middle, pushing doors inward if need be. It never gets too narrow for them.
void resizeFloor(Tower& tower, int floor, int width);

/// Spaces so many doors evenly along a floor, widening it if need be. The doors that it has go to the
/// nearest places, and the rightmost are removed if there are too many.
void spaceDoors(Tower& tower, int floor, int count);
/// Likewise, with as many as fit with a cell between them.
void fillFloor(Tower& tower, int floor);

} // namespace puertas::editor
