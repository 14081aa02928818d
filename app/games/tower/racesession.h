#pragma once

#include "app/games/tower/raceview.h"
#include "app/scene/tickclock.h"
#include "app/session/services.h"
#include "app/session/session.h"
#include "model/tower/bots/bots.h"

namespace puertas::tower {

class RaceRequest final : public GameRequest {
public:
    explicit RaceRequest(Match match) : m_match(std::move(match)) {}

    Game game() const override { return Game::Tower; }
    Result<Replay> deal(const IsCancelled&) const override
    {
        return Replay(Recording{m_match.deal(), 0, {}});
    }
    SessionMaker catchUp(const Replay& soFar, const IsCancelled& isCancelled) const override;

private:
    Match m_match;
};

class RaceSession final : public Session {
    Q_OBJECT

public:
    /// What playing a recording through has led to.
    struct CaughtUp {
        RaceState state;
        Bots bots;
        RaceLog log;
        Medals medals = {}; ///< Only in a time trial.
    };

    RaceSession(Match match, const Recording& soFar, CaughtUp caughtUp, Services& services);

    const Race& race() const { return m_race; }
    GameView& view() override { return *m_view; }
    Replay recording() const override { return m_race.recording(); }
    bool isUnderWay() const override;
    QJsonObject contextToSave() const override { return m_match.toJson(); }
    std::optional<Seed> seed() const override { return m_match.seed; }

    std::optional<std::pair<Control, Text>> tip() const override;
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
    Services& m_services;
    PerPlayer<bool> m_haveKeysMoved = {};
    PerPlayer<std::vector<Action>> m_heldWays; ///< In the order pressed; the latest one steers.
    int m_countdownTicks;
    std::unique_ptr<RaceView> m_view;
    TickClock m_clock{[this] { tick(); }};
};

} // namespace puertas::tower
