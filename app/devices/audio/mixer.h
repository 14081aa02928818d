#pragma once

#include "app/devices/audio/dynamics.h"
#include "app/devices/audio/sequencer.h"
#include "app/devices/audio/sound.h"

#include <QMutex>

#include <map>
#include <optional>

namespace puertas {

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
