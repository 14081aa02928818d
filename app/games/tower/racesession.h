#pragma once

#include "app/games/tower/raceview.h"
#include "app/scene/tickclock.h"
#include "app/session/services.h"
#include "app/session/session.h"
#include "model/rules/tower/bots/bot.h"
#include "model/tower/tower.h"

namespace puertas::tower {

class RaceSession final : public Session {
    Q_OBJECT

public:
    /// What playing a recording through has led to.
    struct CaughtUp {
        RaceState state;
        Bots bots;
        RaceLog log;
        Medals medals = {}; ///< Only in a time trial.
        std::shared_ptr<const Recording> ghost =
            {}; ///< The challenge's or, in a trial, the player's best run.
    };

    static SessionMaker catchUp(Attempt attempt, const IsCancelled& isCancelled);
    RaceSession(const Attempt& attempt, CaughtUp caughtUp, Services& services);

    const Race& race() const { return m_race; }
    GameView& view() override { return *m_view; }
    Replay recording() const override { return m_race.recording(); }
    bool isUnderWay() const override;
    bool hasBegun() const override { return m_race.state().tick > 0 || m_match.series.hasBegun(); }
    std::optional<Cell> spot() const override;
    bool isOwnRun() const override;
    std::optional<Seed> seed() const override { return m_challenge.seed; }
    std::optional<Control> tipControl() const override { return Control::TowerTip; }
    bool isRealTime() const override { return true; }
    void setRunning(bool running) override;
    void press(Control control) override;
    void release(Control control) override;

private:
    /// Who a set of keys moves now, if anyone.
    std::optional<Player> personUsing(Player keys) const;
    /// Whoever races a bot may use either set of keys. Once both have been used to move, there are two
    /// people.
    void welcome(Player keys);
    void steer(Player player);
    void tick();
    void finish(Outcome outcome);

    Match m_match;
    Race m_race;
    Bots m_bots;
    RaceLog m_log;
    Medals m_medals;
    std::shared_ptr<const Recording> m_ghost;
    Services& m_services;
    PerPlayer<bool> m_haveKeysMoved = {};
    PerPlayer<std::vector<Action>> m_heldWays; ///< In the order pressed; the latest one steers.
    int m_countdownTicks;
    std::unique_ptr<RaceView> m_view;
    TickClock m_clock{[this] { tick(); }};
};

} // namespace puertas::tower
