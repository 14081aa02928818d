#pragma once

#include "app/devices/audio/mixer.h"
#include "app/devices/audio/sound.h"
#include "app/devices/audio/speaker.h"

#include <QTimer>

#include <optional>

namespace puertas {

/// The program's music and effects. The device is open only while there is something to hear. Without one
/// everything goes on in silence, and the next tune or change of settings looks for it again. One that
/// was there and has gone, as when the sound server restarts, is also looked for every few seconds.
class Audio : public QObject {
    Q_OBJECT

public:
    explicit Audio(QObject* parent = nullptr);

    /// Allows SDL to be loaded and the device to open. Until then a tune waits and effects are dropped.
    void start();

    /// Each from 0 to 100.
    void setVolumes(int music, int effects);
    void setMuted(bool muted);

    /// Loops a tune, or carries on if it is the one playing.
    void playTune(const Tune& tune);

    /// Holds the music where it is, also across a change of tune. Effects still sound.
    void setPaused(bool paused);

    void play(Sound sound);

signals:
    /// There is something to hear and nothing to play it on.
    void deviceMissing();

private:
    void applyVolumes();
    void retryDevice();
    void wakeDevice();
    void reviewDevice();
    void giveUpDevice();

    std::shared_ptr<Mixer> m_mixer = std::make_shared<Mixer>();
    Speaker m_speaker{m_mixer};
    QTimer m_review{this};
    std::optional<Tune> m_tune;
    int m_musicVolume = 100;
    int m_effectsVolume = 100;
    bool m_muted = false;
    bool m_started = false;
    bool m_mayOpen = false;
};

} // namespace puertas
