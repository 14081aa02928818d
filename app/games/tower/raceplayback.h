#pragma once

#include "app/games/tower/raceview.h"
#include "app/session/playback.h"
#include "resources/language/racewording.h"

namespace puertas::tower {

class RacePlayback final : public Playback {
public:
    static PlaybackMaker load(Recording recording, const IsCancelled& isCancelled);

    int length() const override { return m_reel->recording.ticks; }
    int position() const override { return m_race->state().tick; }
    qreal stepsPerSecond() const override { return ticksPerSecond; }
    QString positionText(int position) const override { return clockText(position); }
    bool hasEnded() const override { return m_race->isOver(); }
    Replay soFar() const override { return m_race->recording(); }

    void advance() override { m_race->tickAsIn(m_reel->recording); }
    void seek(int position) override;

private:
    struct Reel {
        Recording recording;                ///< Without any ticks after the race's end.
        std::vector<RaceState> checkpoints; ///< One a minute, so that a seek never has far to run.
    };

    RacePlayback(std::shared_ptr<const Reel> reel, ViewStyle style);

    std::shared_ptr<const Reel> m_reel;
    ViewStyle m_style;
    std::unique_ptr<Race> m_race;
    std::unique_ptr<RaceView> m_view;
};

} // namespace puertas::tower
