#pragma once

#include "model/core/names.h"

namespace puertas {

enum class Verdict { Invalid, Winnable, Unwinnable, Unknown };
inline constexpr auto verdictNames = namesOf<Verdict>("invalid", "winnable", "unwinnable", "unknown");

} // namespace puertas
