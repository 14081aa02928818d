#include "app/devices/audio/audio.h"

namespace puertas {

Audio::Audio(QObject* parent) : QObject(parent)
{
    m_review.setInterval(std::chrono::seconds(1));
    connect(&m_review, &QTimer::timeout, this, &Audio::reviewDevice);
    connect(&m_speaker, &Speaker::failed, this, &Audio::giveUpDevice);
}

void Audio::start()
{
    m_started = true;
    retryDevice();
}

void Audio::setVolumes(int music, int effects)
{
    m_musicVolume = music;
    m_effectsVolume = effects;
    applyVolumes();
}

void Audio::setMuted(bool muted)
{
    m_muted = muted;
    applyVolumes();
}

void Audio::playTune(const Tune& tune)
{
    if (std::exchange(m_tune, tune) == tune)
        return;
    m_mixer->playTune(tune);
    retryDevice();
}

void Audio::setPaused(bool paused)
{
    m_mixer->setPaused(paused);
    wakeDevice();
}

void Audio::play(Sound sound)
{
    if (!m_mayOpen)
        return;
    m_mixer->play(sound);
    wakeDevice();
}

void Audio::applyVolumes()
{
    m_mixer->setVolumes(m_muted ? 0 : m_musicVolume, m_muted ? 0 : m_effectsVolume);
    retryDevice();
}

void Audio::retryDevice()
{
    m_mayOpen = m_started;
    wakeDevice();
}

void Audio::wakeDevice()
{
    if (!m_mayOpen || m_mixer->isSilent())
        return;
    m_speaker.open();
    m_review.start();
}

void Audio::reviewDevice()
{
    if (m_mixer->isSilent()) {
        // Pausing the device would not do: SDL's thread would go on waking to feed it zeros.
        m_speaker.close();
        m_review.stop();
    } else {
        m_speaker.open();
    }
}

void Audio::giveUpDevice()
{
    m_mayOpen = false;
    m_review.stop();
    m_speaker.close(); // An attempt queued behind the one that failed may yet succeed.
    m_mixer->dropEffects();
    if (m_speaker.hasWorked())
        QTimer::singleShot(std::chrono::seconds(2), this, &Audio::retryDevice);
    emit deviceMissing();
}

} // namespace puertas
