#pragma once

#include "editor/document/selection.h"
#include "model/tower/tower.h"

/// Links count doors by position, so nearly any edit would bend them. Edits therefore take the doors out
/// of the tower, where links go by name, change what they like, and hang them back.
namespace puertas::editor {

using tower::DoorSpec;
using tower::Tower;

struct LooseDoor {
    int floor = 0;
    DoorSpec spec;
    std::optional<DoorRef> name = {}; ///< What links to it say.
    bool isMarked = false;
};

using LooseDoors = std::vector<LooseDoor>;

/// Each is named after the place that it had. Links that led to no door are dropped.
LooseDoors takeDoors(Tower& tower);

/// Doors whose destination is gone are left unlinked. Returns where the marked ones are now.
Doors hangDoors(Tower& tower, LooseDoors doors);

/// Marked copies of some doors, linked among themselves as the originals are. Their other links are kept
/// only if asked, and none of them is gold if `target` has a gold door.
LooseDoors copiesOf(const Tower& source, const Doors& doors, const Tower& target, bool keepsOuterLinks);

} // namespace puertas::editor
