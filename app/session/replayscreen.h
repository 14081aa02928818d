#pragma once

#include "app/scene/tickclock.h"
#include "app/session/playback.h"
#include "app/widgets/screen.h"
#include "model/level.h"

class QSlider;

namespace puertas {

class Button;
class GameModule;
class Label;
class StatusLine;
struct Services;

/// Plays a recorded game, with pause, speed and scrubbing.
class ReplayScreen : public Screen {
    Q_OBJECT

public:
    ReplayScreen(const GameModule& game, const Replay& replay, const PlaybackMaker& makePlayback,
                 const Art& art, Services& services);

    const Replay& replay() const { return m_replay; }
    const Playback& playback() const { return *m_playback; }
    void togglePlaying();
    void takeFocus() override;
    void tell(const QString& line) override;

signals:
    void saveRequested();
    void clipRequested();
    /// The user wants to play on from the position shown.
    void takenOver(const puertas::Replay& soFar);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* createTransport();
    //: All: the button that stops or starts a replay, as in a video player.
    QString playCaption() const { return m_clock.isRunning() ? tr("Pausar") : tr("Reproducir"); }
    void setClockRunning(bool running);
    void setPlaying(bool playing);
    void advance();
    void showPosition();

    Replay m_replay;
    Services& m_services;
    Playback* m_playback;
    StatusLine* m_status;
    TickClock m_clock{[this] { advance(); }};
    Button* m_playButton = nullptr;
    Button* m_takeOverButton = nullptr;
    QSlider* m_slider = nullptr;
    Label* m_position = nullptr;
};

} // namespace puertas
