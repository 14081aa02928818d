#pragma once

#include "model/core/names.h"

#include <QMetaType>

namespace puertas {

enum class Tune { Menu, Halloween, Tower, Snake };

enum class Sound {
    Step,
    Door,
    Teleport,
    Candy,
    Mischief,
    Costume,
    Pickup,
    UseItem,
    Refusal,
    Plant,
    Blast,
    Capture,
    Victory,
    Countdown,
    Go
};

/// The stems of the files in resources/music and in its effects folder.
constexpr auto tuneNames = namesOf<Tune>("menu", "halloween", "tower", "snake");
constexpr auto soundNames =
    namesOf<Sound>("step", "door", "teleport", "candy", "mischief", "costume", "pickup", "use-item",
                   "refusal", "plant", "blast", "capture", "victory", "countdown", "go");

} // namespace puertas
