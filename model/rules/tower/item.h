#pragma once

#include "model/rules/core/names.h"

#include <cstdint>

namespace puertas::tower {

inline constexpr int ticksPerSecond = 60;

enum class Item : std::uint8_t { Slow, Haste, Invert, Reveal, Freeze };
inline constexpr auto itemNames = namesOf<Item>("slow", "haste", "invert", "reveal", "freeze");

struct ItemTraits {
    bool hitsOpponent;
    int ticks;
};

constexpr ItemTraits traitsOf(Item item)
{
    switch (item) {
    case Item::Slow:
    case Item::Invert: return {true, 300};
    case Item::Freeze: return {true, 180};
    case Item::Haste:
    case Item::Reveal: break;
    }
    return {false, 300};
}

/// Those that chance gives. They are spelled out, since drawing from a longer list would change what a seed
/// gives.
inline constexpr std::array drawnItems{Item::Slow, Item::Haste, Item::Invert, Item::Reveal, Item::Freeze};

} // namespace puertas::tower
