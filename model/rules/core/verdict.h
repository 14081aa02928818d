#pragma once

#include "model/rules/core/names.h"

namespace puertas {

enum class Verdict { Invalid, Winnable, Unwinnable, Unknown };
inline constexpr auto verdictNames = namesOf<Verdict>("invalid", "winnable", "unwinnable", "unknown");

inline constexpr int mostStars = 3;

} // namespace puertas
