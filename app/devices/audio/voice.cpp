#include "app/devices/audio/voice.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace puertas {
namespace {

constexpr float radiansPerTurn = 2 * std::numbers::pi_v<float>;

/// Slides and vibrato are worked out once in this many samples, which is too often to hear steps.
constexpr int retuneInterval = 32;

/// Some 80 dB down. Left to decay further, a level would end in denormal numbers, which are slow.
constexpr float inaudibleLevel = 1e-4f;

/// Two parabolas, bent to within a thousandth of a sine, at a fraction of its cost.
float sineOfPhase(quint32 phase)
{
    const float x = float(qint32(phase)) * 0x1p-31f;
    const float parabola = 4 * x * (1 - std::abs(x));
    return parabola * (0.775f + 0.225f * std::abs(parabola));
}

} // namespace

Voice::Layer::Layer(const Instrument::Layer& recipe, float noteLevel)
    : ratio(recipe.ratio), level(recipe.level * noteLevel),
      decay(std::exp2(-1 / (recipe.halfLife * sampleRate)))
{
}

Voice::Voice(const Note& note, double speed)
    : m_note(note), m_attack(int(note.instrument->attack * sampleRate)),
      m_held(std::max(1, int(note.length / speed * sampleRate))),
      m_release(int(note.instrument->release * sampleRate)), m_noise(note.instrument->noise, note.level),
      m_random(quint64(note.start * sampleRate))
{
    for (std::size_t i = 0; i < m_partials.size(); ++i)
        m_partials[i] = Layer(note.instrument->partials[i], note.level);
}

void Voice::addTo(Samples out)
{
    for (float& sample : out) {
        if (isFinished())
            return;
        if (m_age % retuneInterval == 0)
            retune();
        sample += envelope() * (nextTone() + nextNoise());
        ++m_age;
    }
}

void Voice::retune()
{
    constexpr float vibratoRate = 5.5f;
    constexpr float vibratoOnset = 0.35f;
    constexpr float punchHalfLife = 0.012f;

    const float seconds = float(m_age) / sampleRate;
    const float progress = std::min(1.0f, float(m_age) / m_held);
    const float pitch = std::lerp(float(m_note.pitch), float(m_note.endPitch), progress);
    const float vibrato = m_note.instrument->vibrato * std::min(1.0f, seconds / vibratoOnset) *
                          std::sin(radiansPerTurn * vibratoRate * seconds);
    const float punch = m_note.instrument->punch * std::exp2(-seconds / punchHalfLife);
    m_turnsPerSample = 440 * std::exp2((pitch - 69) / 12) * (1 + vibrato + punch) / sampleRate;
}

float Voice::envelope() const
{
    const float rise = m_age < m_attack ? float(m_age) / m_attack : 1;
    const float fall = m_age > m_held ? 1 - float(m_age - m_held) / m_release : 1;
    return rise * fall * fall;
}

float Voice::nextTone()
{
    float sum = 0;
    for (Layer& partial : m_partials) {
        const float turns = m_turnsPerSample * partial.ratio;
        // From half a turn a sample up, a partial would fold back as a foreign pitch.
        if (partial.level < inaudibleLevel || turns >= 0.5f)
            continue;
        sum += partial.level * sineOfPhase(partial.phase);
        partial.phase += quint32(turns * 0x1p32f);
        partial.level *= partial.decay;
    }
    return sum;
}

float Voice::nextNoise()
{
    if (m_noise.level < inaudibleLevel)
        return 0;
    // The band is the difference of two low-pass filters, and a third takes the hiss off it.
    const float radians = radiansPerTurn * m_turnsPerSample * m_noise.ratio;
    const float top = 2 * radians / (1 + 2 * radians);
    const float white = float(qint32(m_random.next())) * 0x1p-31f;
    m_belowTop += top * (white - m_belowTop);
    m_belowBottom += radians / (2 + radians) * (m_belowTop - m_belowBottom);
    m_smoothed += top * (m_belowTop - m_belowBottom - m_smoothed);
    m_noise.level *= m_noise.decay;
    return 3 * m_noise.level * m_smoothed;
}

} // namespace puertas
