#pragma once

#include "app/session/lookaround.h"
#include "app/session/session.h"
#include "app/session/tutor.h"
#include "model/jobs/backgroundjob.h"

namespace puertas {

/// What every turn-based game has: undo and redo, the tip and hints, looking around, lessons, walking
/// to a cell, par, and an ending that can be taken back.
///
/// A game supplies its model and view, calls begin() once they stand, and noteChange() whenever the model
/// changes. Controls that are not these come to step() and act(). Par is sought from the start and may
/// arrive after the ending, which is then announced again.
class TurnSession : public Session {
    Q_OBJECT

public:
    bool isUnderWay() const final { return turn() > 0 && !isWon(); }
    bool hasBegun() const final { return turn() > 0; }
    bool isUngraded() const final { return isOver() && m_parJob.isRunning(); }
    std::optional<Control> tipControl() const final { return m_controls.tip; }
    void setRunning(bool running) final;
    void press(Control control) override;
    bool backOut() override { return m_lookAround->stop(); }

protected:
    struct Hint {
        Text words;
        bool isFound = true;
        std::function<void()> show = {};
    };
    /// It runs off the UI thread, so it must own all that it uses. Only its hint's `show` may touch the game.
    using HintSearch = std::function<Hint(const IsCancelled&)>;

    TurnSession(Challenge challenge, const TurnControls& controls, Services& services);

    void begin(std::unique_ptr<Surroundings> surroundings, std::unique_ptr<Rulebook> rulebook,
               BoardView& board);
    /// `deliver` gets what `solve` returns.
    template <typename Solve, typename Deliver>
    void seekPar(Solve solve, Deliver deliver)
    {
        m_parJob.start(std::move(solve), [this, deliver](const auto& best) {
            deliver(best);
            if (m_isEndingShown && isWon())
                showEnding();
            finishIfOver();
        });
    }
    void noteChange();
    void finishIfOver();
    void refuse(const Text& why);
    /// Takes so many steps, the first at once and the rest at a pace, until one says that it cannot be taken.
    /// Any control, a pause or the ending stops it.
    void walk(int steps, std::function<bool(int)> takeStep);
    void stopWalking() { m_pace.stop(); }
    bool isWalking() const { return m_pace.isActive(); }
    QString keyFor(Control control) const;

    bool isRunning() const { return m_isRunning; }
    QString lookingHelp() const { return m_lookAround->help(); }
    Text undoReminder() const;
    /// With the pictures, record and offers that follow from a result. One without stars is a loss.
    Ending endingFor(const Record& result, const Text& figures = {}) const;

private:
    virtual int turn() const = 0;
    virtual bool isOver() const = 0;
    virtual bool isWon() const = 0;
    /// Whether another seed gives another game on the same level.
    virtual bool canBeRedealt() const { return false; }

    virtual void step(Direction direction) = 0;
    virtual void act(Control control) = 0;
    virtual void takeBack() = 0;
    /// False if nothing was undone.
    virtual bool playAgain() = 0;

    /// What to say as it starts, of a level without a briefing.
    virtual Text introduction() const = 0;
    virtual Text turnSummary() const = 0;
    /// What a first hint costs, as a sentence.
    virtual QString priceOfHint() const = 0;
    virtual HintSearch hintSearch() = 0;
    /// For a game that is over. Nothing while there is no telling yet.
    virtual std::optional<Ending> conclude() = 0;

    void undo();
    void walkOn();
    void askForHint();
    void showEnding();

    TurnControls m_controls;
    Services& m_services;
    std::unique_ptr<LookAround> m_lookAround;
    std::unique_ptr<Tutor> m_tutor;
    std::function<bool(int)> m_takeStep;
    int m_stepsToWalk = 0;
    int m_stepsWalked = 0;
    QTimer m_pace;
    bool m_isRunning = false;
    bool m_isEndingShown = false;
    bool m_hasOfferedHint = false;
    BackgroundJob m_parJob;
    BackgroundJob m_hintJob;
};

} // namespace puertas
