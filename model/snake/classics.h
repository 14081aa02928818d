#pragma once

#include "model/rules/core/names.h"
#include "model/snake/map.h"

namespace puertas::snake {

enum class Classic { Hangar, Almacen, MetalGear };
inline constexpr auto classicNames = namesOf<Classic>("hangar", "almacen", "metalgear");

QString displayName(Classic mission);

// These maps are not dealt yet: everything but the walls is in their scatter.

Map classicMap(Classic mission);
/// An empty field with a key, an exit and as many guards as its size calls for.
Map openField(int width, int height);

/// The map of a day's mission, not dealt yet: a few walls, and keys, C4 and guards that vary with the seed.
Map dailyMap(Seed seed);

} // namespace puertas::snake
