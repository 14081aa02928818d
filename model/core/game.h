#pragma once

#include "model/rules/core/names.h"

namespace puertas {

enum class Game { Halloween, Tower, Snake };
inline constexpr auto gameNames = namesOf<Game>("halloween", "tower", "snake");

} // namespace puertas
