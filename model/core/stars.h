#pragma once

namespace puertas {

inline constexpr int mostStars = 3;

} // namespace puertas
