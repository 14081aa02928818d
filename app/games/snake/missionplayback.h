#pragma once

#include "app/games/snake/missionchoice.h"
#include "app/games/snake/missionview.h"
#include "app/session/playback.h"

namespace puertas::snake {

class MissionPlayback final : public Playback {
public:
    MissionPlayback(const Map& map, History history, ViewStyle style)
        : m_mission(map, std::move(history)),
          m_view(
              m_mission, [choice = MissionChoice{map}] { return choice.title(); }, style)
    {
        present(m_view);
    }

    int length() const override { return m_mission.history().length(); }
    int position() const override { return m_mission.state().turn; }
    qreal stepsPerSecond() const override { return 2.5; }
    QString positionText(int position) const override { return QString::number(position); }
    bool hasEnded() const override { return m_mission.status() != Status::Playing; }
    Replay soFar() const override { return m_mission.recording(); }

    void advance() override { m_mission.redo(); }
    void seek(int position) override { m_mission.seek(position); }

private:
    Mission m_mission;
    MissionView m_view;
};

} // namespace puertas::snake
