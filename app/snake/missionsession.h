#pragma once

#include "app/game/session.h"
#include "app/snake/missionending.h"
#include "app/snake/missionview.h"
#include "resources/backgroundjob.h"

namespace puertas::snake {

class MissionPlan final : public Plan {
public:
    /// The help is what a saved game had already used; dealing again starts without it.
    explicit MissionPlan(Assignment assignment, Help help = {})
        : m_assignment(std::move(assignment)), m_help(help)
    {
    }

    Game game() const override { return Game::Snake; }
    Result<Replay> deal(const IsCancelled& isCancelled) const override;
    SessionMaker catchUp(const Replay& soFar, const IsCancelled& isCancelled) const override;

private:
    Assignment m_assignment;
    Help m_help;
};

class MissionSession final : public Session {
    Q_OBJECT

public:
    MissionSession(Assignment assignment, const Map& dealt, History soFar, Help help, const Bindings& keys);

    const Mission& mission() const { return m_mission; }
    GameView& view() override { return *m_view; }
    Replay recording() const override { return m_mission.recording(); }
    bool isUnderWay() const override { return m_mission.canUndo() && m_mission.status() == Status::Playing; }
    QJsonObject planToSave() const override;
    std::optional<Seed> seed() const override;
    void setRunning(bool running) override;
    void press(Control control) override;

private:
    void move(Direction direction);
    void click(Cell cell);
    void togglePlanting();
    void undo();
    void redo();
    void askForHint();
    void refuse(const Text& why);
    void finishIfOver();

    Assignment m_assignment;
    Help m_help;
    const Bindings& m_keys;
    Mission m_mission;
    std::unique_ptr<MissionView> m_view;
    bool m_isPlanting = false;
    std::optional<Solution> m_best; ///< Nothing until the solver has answered.
    BackgroundJob m_parJob;
    BackgroundJob m_hintJob;
};

} // namespace puertas::snake
