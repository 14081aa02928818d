#pragma once

#include "model/halloween/costume.h"
#include "model/halloween/kid.h"
#include "model/halloween/resident.h"
#include "model/halloween/street.h"

namespace puertas::halloween {

/// The name of the kid or resident with this id.
QString displayName(const QString& id);

QString displayName(Outfit outfit);
QString dressedName(Sibling who, Outfit outfit);
/// With the costumes that it has.
QString displayName(const ChangingRoom& room);
/// What a cell is, apart from whoever stands on it.
QString groundText(const Street& street, Cell cell);
/// Below 0, a house is extra tidy.
QString chaosText(int chaos);

} // namespace puertas::halloween
