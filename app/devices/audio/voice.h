#pragma once

#include "app/devices/audio/score.h"
#include "app/devices/audio/sound.h"
#include "model/rules/core/random.h"

namespace puertas {

/// One note while it sounds. It starts from zero and ends at zero, so it never clicks.
class Voice {
public:
    /// `speed` shortens the note and leaves its pitch alone.
    Voice(const Note& note, double speed);

    void addTo(Samples out);
    bool isFinished() const { return m_age >= m_held + m_release; }

private:
    struct Layer {
        Layer() = default;
        Layer(const Instrument::Layer& recipe, float noteLevel);

        float ratio = 1;
        float level = 0;
        float decay = 1;
        quint32 phase = 0; ///< A whole turn is 2^32, so that it wraps by itself.
    };

    void retune();
    float envelope() const;
    float nextTone();
    float nextNoise();

    Note m_note;
    int m_attack;
    int m_held;
    int m_release;
    int m_age = 0;
    float m_turnsPerSample = 0;
    std::array<Layer, Instrument::maxPartials> m_partials;
    Layer m_noise;
    Random m_random;
    float m_belowTop = 0;
    float m_belowBottom = 0;
    float m_smoothed = 0;
};

} // namespace puertas
