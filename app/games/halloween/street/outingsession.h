#pragma once

#include "app/games/halloween/street/outingview.h"
#include "app/session/turnsession.h"
#include "model/rules/halloween/solver/besthaul.h"

namespace puertas::halloween {

/// It ends with the night, or as soon as the haul is proved to be the best, which leaves nothing to walk for.
class OutingSession final : public TurnSession {
    Q_OBJECT

public:
    OutingSession(Challenge challenge, const Recording& soFar, Services& services);

    const Outing& outing() const { return m_outing; }
    GameView& view() override { return m_view; }
    Replay recording() const override { return m_outing.recording(); }
    std::optional<Cell> spot() const override { return m_outing.state().cellOf(m_outing.controlled()); }
    std::optional<Seed> seed() const override;
    QString spokenHelp() const override;

private:
    int turn() const override { return m_outing.position(); }
    bool isOver() const override;
    bool isWon() const override;
    void step(Direction direction) override { play(direction); }
    void act(Control control) override;
    void takeBack() override { m_outing.undo(); }
    bool playAgain() override;
    Text introduction() const override;
    Text turnSummary() const override;
    QString priceOfHint() const override { return tr("Te cuesta la medalla."); }
    HintSearch hintSearch() override;
    std::optional<Ending> conclude() override;

    void play(const Input& input);
    Steps wayTo(std::optional<Cell> cell) const;
    /// The first click shows the way, unless pointing has already, and the next walks it.
    void click(Cell cell);
    std::vector<Text> remarksOn(int haul, int best) const;

    Outing m_outing;
    std::optional<Outing> m_ghost;
    OutingView m_view;
    std::optional<Haul> m_best; ///< Nothing until the solver has answered.
};

/// What a night is worth. One without a star is not a win.
Record resultOf(const Outing& night, const Haul& best, const Help& help);

} // namespace puertas::halloween
