#pragma once

#include "app/games/snake/missionending.h"
#include "app/games/snake/missionview.h"
#include "app/session/lookaround.h"
#include "app/session/session.h"
#include "model/jobs/backgroundjob.h"

namespace puertas::snake {

class MissionRequest final : public GameRequest {
public:
    /// The help is what a saved game had already used; dealing again starts without it.
    explicit MissionRequest(MissionChoice choice, Help help = {}) : m_choice(std::move(choice)), m_help(help)
    {
    }

    Game game() const override { return Game::Snake; }
    Result<Replay> deal(const IsCancelled& isCancelled) const override;
    SessionMaker catchUp(const Replay& soFar, const IsCancelled& isCancelled) const override;

private:
    MissionChoice m_choice;
    Help m_help;
};

class MissionSession final : public Session {
    Q_OBJECT

public:
    MissionSession(MissionChoice choice, const Map& dealt, History soFar, Help help, const Bindings& keys);

    const Mission& mission() const { return m_mission; }
    GameView& view() override { return *m_view; }
    Replay recording() const override { return m_mission.recording(); }
    bool isUnderWay() const override { return m_mission.canUndo() && m_mission.status() != Status::Won; }
    QJsonObject contextToSave() const override;
    std::optional<Seed> seed() const override;
    std::optional<std::pair<Control, Text>> tip() const override;
    QString spokenHelp() const override { return m_choice.title() + ". " + m_lookAround->help(); }
    void setRunning(bool running) override;
    void press(Control control) override;

private:
    /// While studying, a move is shown first, and played when it is asked for again.
    void choose(Move move);
    Move moveToward(Direction direction) const { return {direction, m_isPlanting}; }
    /// What a click on a cell would play.
    std::optional<Move> moveOnto(Cell cell) const;
    void toggleStudying();
    void click(Cell cell);
    void togglePlanting();
    void undo();
    void redo();
    void askForHint();
    void refuse(const Text& why);
    void finishIfOver();

    MissionChoice m_choice;
    Help m_help;
    const Bindings& m_keys;
    Mission m_mission;
    std::unique_ptr<MissionView> m_view;
    std::unique_ptr<LookAround> m_lookAround;
    bool m_isPlanting = false;
    bool m_isStudying = false;
    bool m_hasGivenTip = false;
    std::optional<Move> m_studied;
    std::optional<Solution> m_best; ///< Nothing until the solver has answered.
    BackgroundJob m_parJob;
    BackgroundJob m_hintJob;
};

} // namespace puertas::snake
