#pragma once

#include "model/halloween/outing.h"
#include "resources/language/wording.h"

namespace puertas::halloween {

// What the status line, and so a screen reader, says of a street.

/// Where the controlled kid is, the steps left and the haul.
Text stepSummary(const Outing& outing);
Text callText(const Outing& outing, const Call& call);
Text dressText(const Outing& outing, KidId who);
Text obstructionText(Obstruction why);
/// All that its sign shows.
Text houseText(const Outing& outing, int house);
Text hintText(Step step);

} // namespace puertas::halloween
