#pragma once

#include "model/rules/snake/field.h"
#include "model/rules/snake/move.h"

namespace puertas::snake {

/// The shortest walk to a cell over ground that is free now, whoever may be looking, so it solves nothing for
/// the player. Only its last step may push, blast or crawl, and its first may plant. Empty if there is none.
Moves wayTo(const Field& field, Cell goal, bool plants = false);

} // namespace puertas::snake
