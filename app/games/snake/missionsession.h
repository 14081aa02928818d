#pragma once

#include "app/games/snake/missionview.h"
#include "app/games/snake/routedraft.h"
#include "app/session/turnsession.h"
#include "model/rules/snake/solver/solver.h"
#include "model/snake/puzzles/idea.h"

namespace puertas::snake {

class MissionSession final : public TurnSession {
    Q_OBJECT

public:
    MissionSession(Challenge challenge, const Map& dealt, History soFar, Services& services);

    const Mission& mission() const { return m_mission; }
    GameView& view() override { return m_view; }
    Replay recording() const override { return m_mission.recording(); }
    std::optional<Cell> spot() const override { return m_mission.snake().position(); }
    std::optional<Seed> seed() const override;
    QString tip() const override { return m_idea ? tipFor(*m_idea) : Session::tip(); }
    QString spokenHelp() const override { return m_challenge.title() + ". " + lookingHelp(); }
    void press(Control control) override;
    bool backOut() override;

private:
    int turn() const override { return m_mission.state().turn; }
    bool isOver() const override { return m_mission.status() != Status::Playing; }
    bool isWon() const override { return m_mission.status() == Status::Won; }
    bool canBeRedealt() const override;
    void step(Direction direction) override { choose({direction, m_isPlanting}); }
    void act(Control control) override;
    void takeBack() override { m_mission.undo(); }
    bool playAgain() override;
    Text introduction() const override;
    Text turnSummary() const override;
    QString priceOfHint() const override { return tr("Te cuesta la tercera estrella."); }
    HintSearch hintSearch() override;
    std::optional<Ending> conclude() override { return isWon() ? victory() : capture(); }

    /// While studying, a move is added to the route instead of being played.
    void choose(Move move);
    void pointAt(std::optional<Cell> cell);
    void click(Cell cell, bool isDouble);
    void clickOnSnake();
    /// Stops short of a capture.
    void follow(const Moves& moves);
    void followRoute();
    void showRoute();
    void toggleStudying();
    void togglePlanting();
    Ending capture() const;
    Ending victory() const;

    Mission m_mission;
    std::optional<Idea> m_idea; ///< Of a generated puzzle.
    MissionView m_view;
    RouteDraft m_draft{m_mission};
    bool m_isPlanting = false;
    bool m_isStudying = false;
    Cell m_sentTo = nowhere;        ///< By the last click, so that a double one does no more.
    std::optional<Solution> m_best; ///< Nothing until the solver has answered.
};

/// What a win is worth. Until the solver has answered, that is the one star that needs no par.
Record resultOf(const Recording& win, const Board& board, const std::optional<Solution>& best,
                const Help& help);

} // namespace puertas::snake
