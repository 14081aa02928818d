#pragma once

#include "model/pack.h"

/// Levels that go from one pack to another take their scenes, their own pictures and their translations.
namespace puertas::packs {

/// A pack of just one of its levels.
Pack takeLevel(const Pack& pack, int index);
/// Nothing that the pack already has is replaced. Returns the index after the last one inserted.
int insertLevels(Pack& pack, int at, const Work& source);

} // namespace puertas::packs
