#pragma once

#include "model/halloween/street.h"

namespace puertas::halloween {

QString displayName(KidId kid);
QString displayName(ResidentId resident);
QString displayName(CostumeId costume);
QString dressedName(KidId who, CostumeId costume);
/// With the costumes that it has.
QString displayName(const ChangingRoom& room);

QString imageOf(Dress dress);
QString imageOf(ResidentId resident);

/// The greeting's words, in the current language.
QString spoken(Greeting greeting);
/// What a cell is, apart from whoever stands on it.
QString groundText(const Street& street, Cell cell);
/// Below 0, a house is extra tidy.
QString chaosText(int chaos);

} // namespace puertas::halloween
