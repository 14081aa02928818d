#pragma once

#include "model/rules/core/names.h"

#include <QMetaType>

#include <span>

namespace puertas {

constexpr int sampleRate = 44100;

/// A stretch of mono sound, from -1 to 1.
using Samples = std::span<float>;

struct Tune {
    QString name;     ///< The stem of a file in resources/music.
    double speed = 1; ///< How many times its written tempo it is played at.

    bool operator==(const Tune&) const = default;
};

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
    Push,
    Plate,
    Gate,
    Duct,
    Locker,
    Bark,
    Sweep,
    Capture,
    Victory,
    Star,
    Countdown,
    Go,
    Slam,
    Lever,
    Shove
};

/// The stems of the files in resources/music/effects.
constexpr auto soundNames =
    namesOf<Sound>("step", "door", "teleport", "candy", "mischief", "costume", "pickup", "use-item",
                   "refusal", "plant", "blast", "push", "plate", "gate", "duct", "locker", "bark", "sweep",
                   "capture", "victory", "star", "countdown", "go", "slam", "lever", "shove");

} // namespace puertas
