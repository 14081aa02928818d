#pragma once

#include <span>

namespace puertas {

constexpr int sampleRate = 44100;

/// A stretch of mono sound, from -1 to 1.
using Samples = std::span<float>;

} // namespace puertas
