#include "app/devices/audio/mixer.h"

#include "app/devices/audio/score.h"

#include <functional>

namespace puertas {
namespace {

/// More copies of one effect at a time would add nothing but loudness and work.
constexpr std::size_t maxCopiesOfEffect = 4;

/// Squared, so that equal steps of a slider sound about equal.
float gainOfVolume(int volume)
{
    const float fraction = std::clamp(volume, 0, 100) / 100.0f;
    return fraction * fraction;
}

} // namespace

void Mixer::setVolumes(int music, int effects)
{
    const QMutexLocker lock(&m_mutex);
    m_musicGain = gainOfVolume(music);
    m_effectsGain = gainOfVolume(effects);
}

void Mixer::setPaused(bool paused)
{
    const QMutexLocker lock(&m_mutex);
    m_paused = paused;
}

void Mixer::playTune(const Tune& tune)
{
    Sequencer next(scoreOf(tune), Sequencer::Repeat::Forever, tune.speed);
    const QMutexLocker lock(&m_mutex);
    if (!m_outgoingTune && !m_musicFader.isClosed())
        m_outgoingTune = std::move(m_tune);
    m_tune = std::move(next);
}

void Mixer::play(Sound sound)
{
    Sequencer effect(scoreOf(sound), Sequencer::Repeat::Once);
    const QMutexLocker lock(&m_mutex);
    if (m_effectsGain == 0 || m_effects.count(sound) == maxCopiesOfEffect)
        return;
    if (m_effects.empty())
        m_effectsFader.jumpTo(m_effectsGain);
    m_effects.emplace(sound, std::move(effect));
}

void Mixer::dropEffects()
{
    const QMutexLocker lock(&m_mutex);
    m_effects.clear();
}

bool Mixer::isSilent() const
{
    const QMutexLocker lock(&m_mutex);
    return m_effects.empty() && m_musicFader.isClosed() && musicTarget() == 0;
}

void Mixer::render(Samples out)
{
    const QMutexLocker lock(&m_mutex);
    std::array<float, 256> scratch;
    while (!out.empty()) {
        const Samples block = out.first(std::min(out.size(), scratch.size()));
        const Samples effects = Samples(scratch).first(block.size());
        renderMusic(block);
        renderEffects(effects);
        std::ranges::transform(block, effects, block.begin(), std::plus());
        m_limiter.apply(block);
        out = out.subspan(block.size());
    }
}

float Mixer::musicTarget() const
{
    return m_tune && !m_outgoingTune && !m_paused ? m_musicGain : 0;
}

void Mixer::renderMusic(Samples out)
{
    std::ranges::fill(out, 0.0f);
    if (m_musicFader.isClosed() && musicTarget() == 0)
        return;
    if (std::optional<Sequencer>& tune = m_outgoingTune ? m_outgoingTune : m_tune)
        tune->addTo(out);
    m_musicFader.apply(out, musicTarget());
    if (m_musicFader.isClosed())
        m_outgoingTune.reset();
}

void Mixer::renderEffects(Samples out)
{
    std::ranges::fill(out, 0.0f);
    for (auto& [sound, effect] : m_effects)
        effect.addTo(out);
    m_effectsFader.apply(out, m_effectsGain);
    std::erase_if(m_effects, [this](const auto& entry) {
        return entry.second.isFinished() || m_effectsFader.isClosed();
    });
}

} // namespace puertas
