#pragma once

#include "app/devices/audio/sequencer.h"
#include "app/devices/audio/sound.h"

#include <QMutex>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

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

/// Blends a tune and the effects into one signal. One thread may render while another gives the orders.
class Mixer {
public:
    /// From 0 to 100. Music at 0 stands still, and effects at 0 are dropped.
    void setVolumes(int music, int effects);
    void setPaused(bool paused);

    /// Fades out the tune that is playing, and loops this one from its start.
    void playTune(const Tune& tune);

    void play(Sound sound);
    void dropEffects();

    /// Whether render() has nothing to give but zeros.
    bool isSilent() const;
    void render(Samples out);

private:
    float musicTarget() const;
    void renderMusic(Samples out);
    void renderEffects(Samples out);

    mutable QMutex m_mutex;
    float m_musicGain = 1;
    float m_effectsGain = 1;
    bool m_paused = false;
    std::optional<Sequencer> m_tune;
    std::optional<Sequencer> m_outgoingTune;
    std::multimap<Sound, Sequencer> m_effects;
    Fader m_musicFader;
    Fader m_effectsFader;
    Limiter m_limiter;
};

} // namespace puertas
