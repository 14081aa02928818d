#pragma once

#include "app/devices/audio/sound.h"

#include <algorithm>
#include <cmath>

namespace puertas {

/// A gain that glides to each new value, because a jump would click. It starts closed.
class Fader {
public:
    void apply(Samples samples, float target)
    {
        for (float& sample : samples) {
            m_gain = std::clamp(target, m_gain - step, m_gain + step);
            sample *= m_gain;
        }
    }

    /// Only for when nothing is sounding through it.
    void jumpTo(float gain) { m_gain = gain; }
    bool isClosed() const { return m_gain == 0; }

private:
    static constexpr float step = 1 / (0.03f * sampleRate);
    float m_gain = 0;
};

/// Turns loud passages down at once, and slowly back up, so that no sample passes the ceiling.
class Limiter {
public:
    static constexpr float ceiling = 0.9f;

    void apply(Samples samples)
    {
        for (float& sample : samples) {
            m_peak = std::max({m_peak * recovery, std::abs(sample), ceiling});
            sample *= ceiling / m_peak;
        }
    }

private:
    static constexpr float recovery = 1 - 1 / (0.3f * sampleRate);
    float m_peak = ceiling;
};

} // namespace puertas
