#pragma once

#include "model/halloween/kid.h"
#include "model/halloween/resident.h"

namespace puertas::halloween {

/// The name of the kid or resident with this id.
QString displayName(const QString& id);

} // namespace puertas::halloween
