#pragma once

#include "model/rules/core/smalllist.h"
#include "model/rules/tower/bots/facade.h"
#include "model/rules/tower/racesetup.h"

#include <deque>
#include <memory>

namespace puertas::tower {

/// What a bot has learnt about doors. Ways down are never forgotten; false doors fade, oldest first.
class DoorMemory {
public:
    explicit DoorMemory(int capacity) : m_capacity(capacity) {}

    const DoorSet& waysDown(int floor) const { return m_waysDown[floor]; }
    const DoorSet& falseDoors(int floor) const { return m_falseDoors[floor]; }

    void noteWaysDown(int floor, DoorSet doors) { m_waysDown[floor] |= doors; }

    void noteTrip(DoorRef entered, int floorReached)
    {
        if (floorReached > entered.floor) {
            m_waysDown[entered.floor].set(entered.door);
            return;
        }
        if (m_falseDoors[entered.floor][entered.door])
            return;
        m_falseDoors[entered.floor].set(entered.door);
        m_learnt.push_back(entered);
        if (std::ssize(m_learnt) > m_capacity) {
            m_falseDoors[m_learnt.front().floor].reset(m_learnt.front().door);
            m_learnt.pop_front();
        }
    }

private:
    int m_capacity;
    std::array<DoorSet, limits::floors> m_waysDown;
    std::array<DoorSet, limits::floors> m_falseDoors;
    std::deque<DoorRef> m_learnt;
};

/// Plays one side of a race with a person's inputs, knowing only what the screen has shown.
class Bot {
public:
    using Actions = SmallList<Action, 3>;

    /// The facade must outlive the bot.
    Bot(const Facade& facade, Player player, BotLevel level, Seed seed);

    /// Looks at the race, and returns the keys for the coming tick. Call it before every tick.
    Actions think(const RaceState& race)
    {
        for (const Player player : bothPlayers)
            if (m_trips[player] != race.racers[player].trip)
                watch(race, player);
        return race.tick < m_busyUntil ? Actions() : act(race);
    }

private:
    struct Skill {
        int memory;        ///< False doors remembered.
        int reactionTicks; ///< The usual pause on coming out of a door.
        int gloatingTicks; ///< Added to that pause while it is on a lower floor than its opponent.
        int attention;     ///< Percent of the opponent's trips noticed.
        int tidiness;      ///< Percent of choices that go to the nearest untried door, not to any.
        int dizzyTicks;    ///< How long it takes to notice that left and right are swapped.
        int itemEagerness; ///< Percent of doors after which it thinks of its items.
        bool savesReveal;  ///< Keeps a reveal for a floor whose way down it does not know.
        Reading reading;
        bool probes = false; ///< Tries a near door for its torch and its trip, rather than walk far.
    };

    static Skill skillOf(BotLevel level);

    void watch(const RaceState& race, Player player);
    Actions act(const RaceState& race);
    bool wantsItem(const RaceState& race) const;
    int chooseDoor(const RacerState& self);
    int probeInsteadOf(int door, const RaceState& race) const;
    void readTorches(const RaceState& race, int floor);
    bool isStale(int door, int floor) const;

    const Facade& m_facade;
    Player m_player;
    Skill m_skill;
    Random m_random;
    DoorMemory m_memory;
    PerPlayer<std::optional<Trip>> m_trips;
    PerPlayer<int> m_tripFloors{};
    std::optional<int> m_target;
    DoorSet m_suspects = ~DoorSet();       ///< On its floor, as the torches were when it last looked.
    std::pair<int, DoorSet> m_torchesRead; ///< That floor, and the doors that had been entered there.
    int m_busyUntil;
    bool m_mindsItems = false;
};

/// The bots of one race. A copy goes on from what they know so far.
class Bots {
public:
    /// A side without a level is left to a person.
    Bots(const SetupPlan& setup, const PerPlayer<std::optional<BotLevel>>& levels, Seed seed)
        : m_facade(std::make_shared<Facade>(setup.tower, setup.hasClues))
    {
        for (const Player player : bothPlayers)
            if (const std::optional<BotLevel> level = levels[player])
                m_bots[player].emplace(*m_facade, player, *level, seed);
    }

    /// A person takes its place.
    void dismiss(Player player) { m_bots[player].reset(); }

    /// Shows them the race, and passes their keys to `press(player, action)`. Call it before every tick.
    template <typename Press>
    void play(const RaceState& race, Press press)
    {
        for (const Player player : bothPlayers)
            if (std::optional<Bot>& bot = m_bots[player])
                for (const Action action : bot->think(race))
                    press(player, action);
    }

private:
    std::shared_ptr<const Facade> m_facade;
    PerPlayer<std::optional<Bot>> m_bots;
};

} // namespace puertas::tower
