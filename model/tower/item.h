#pragma once

#include "model/core/names.h"

namespace puertas::tower {

inline constexpr int ticksPerSecond = 60;

enum class Item : quint8 { Slow, Haste, Invert, Reveal, Freeze };
inline constexpr auto itemNames = namesOf<Item>("slow", "haste", "invert", "reveal", "freeze");

struct ItemTraits {
    bool hitsOpponent;
    int ticks;
    const char* name;        ///< Untranslated; see displayName().
    const char* explanation; ///< Likewise.
};

ItemTraits traitsOf(Item item);
QString displayName(Item item);
QString explanation(Item item);

} // namespace puertas::tower
