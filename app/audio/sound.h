#pragma once

#include <QMetaType>

namespace puertas {

enum class Tune { Menu, Halloween, Tower, Snake };

enum class Sound { Step, Door, Teleport, Candy, Mischief, Costume, Pickup, UseItem, Refusal, Plant, Blast, Capture, Victory, Countdown, Go };

} // namespace puertas
