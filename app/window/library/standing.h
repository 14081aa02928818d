#pragma once

#include "app/session/gamemodule.h"
#include "app/window/library/levelshelf.h"

namespace puertas {

Standing standingOf(const LevelShelf::Entry& entry, const Progress& progress);
/// A word for the corner of its card, if it needs one.
QString remarkOn(const LevelShelf::Entry& entry);
/// Its title, and both of those.
QString spokenEntry(const LevelShelf::Entry& entry, const Progress& progress);

} // namespace puertas
