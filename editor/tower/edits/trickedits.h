#pragma once

#include "editor/tower/edits/hits.h"

namespace puertas::editor {

/// At the nearest cell that has no door. If the floor above has no wires, it gets them on its way down and on
/// the farthest false door.
Result<Selection> putLever(Tower& tower, Spot spot);
/// With the wires of the floor above.
void removeLever(Tower& tower, int floor);
/// If two of its floor are wired already, the one that does not lead down gives up its wire.
void wire(Tower& tower, DoorRef ref);

} // namespace puertas::editor
