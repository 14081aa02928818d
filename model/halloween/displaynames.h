#pragma once

#include "model/halloween/costume.h"
#include "model/halloween/kid.h"
#include "model/halloween/resident.h"

namespace puertas::halloween {

/// The name of the kid or resident with this id.
QString displayName(const QString& id);

QString displayName(Outfit outfit);
/// Below 0, a house is extra tidy.
QString chaosText(int chaos);

} // namespace puertas::halloween
