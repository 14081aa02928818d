#pragma once

#include "app/game/playback.h"
#include "app/tower/raceview.h"

namespace puertas::tower {

class RacePlayback final : public Playback {
public:
    RacePlayback(Recording recording, ViewStyle style) : m_recording(std::move(recording)), m_style(style)
    {
        m_recording.ticks = Race(m_recording, m_recording.ticks).state().tick; // Without any after the end.
        seek(0);
    }

    int length() const override { return m_recording.ticks; }
    int position() const override { return m_race->state().tick; }
    qreal stepsPerSecond() const override { return ticksPerSecond; }
    QString positionText(int position) const override { return clockText(position); }
    bool hasEnded() const override { return m_race->isOver(); }
    Replay soFar() const override { return m_race->recording(); }

    void advance() override { m_race->tickAsIn(m_recording); }

    void seek(int position) override
    {
        m_view.reset();
        m_race = std::make_unique<Race>(m_recording, position);
        m_view = std::make_unique<RaceView>(*m_race, m_style);
        present(*m_view);
    }

private:
    Recording m_recording;
    ViewStyle m_style;
    std::unique_ptr<Race> m_race;
    std::unique_ptr<RaceView> m_view;
};

} // namespace puertas::tower
