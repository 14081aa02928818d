#pragma once

#include "editor/tower/edits/loosedoors.h"
#include "model/rules/core/random.h"

namespace puertas::editor {

/// Links the unlinked doors, and adds whatever floors and doors that takes, gold included. Links that
/// lead to a door are left alone, so the tower is valid unless one of them, or a door's place, is wrong.
void complete(Tower& tower, Seed seed);

} // namespace puertas::editor
