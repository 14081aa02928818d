#pragma once

#include "model/rules/core/smalllist.h"
#include "model/rules/tower/bots/facade.h"
#include "model/rules/tower/bots/schemer.h"
#include "model/rules/tower/racesetup.h"

#include <deque>
#include <memory>

namespace puertas::tower {

/// What a bot has learnt about doors. Ways down are kept until a lever changes them; false doors fade, oldest
/// first.
class DoorMemory {
public:
    explicit DoorMemory(int capacity) : m_capacity(capacity) {}

    const DoorSet& waysDown(int floor) const { return m_waysDown[floor]; }
    const DoorSet& falseDoors(int floor) const { return m_falseDoors[floor]; }

    void forget(int floor)
    {
        m_waysDown[floor].reset();
        m_falseDoors[floor].reset();
        std::erase_if(m_learnt, [floor](DoorRef ref) { return ref.floor == floor; });
    }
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
    Bot(const Facade& facade, Player player, const Skill& skill, Seed seed);

    /// Looks at the race, and returns the keys for the coming tick. Call it before every tick.
    Actions think(const RaceState& race)
    {
        for (const Player player : bothPlayers)
            if (!isSameTrip(m_trips[player], race.racers[player].trip))
                watch(race, player);
        if (race.hasTricks && playsTrick(race))
            return {Action::Trick};
        return race.tick < m_busyUntil ? Actions() : act(race);
    }

private:
    void watch(const RaceState& race, Player player);
    bool playsTrick(const RaceState& race);
    Actions act(const RaceState& race);
    void walk(Actions& actions, const RaceState& race, std::optional<int> toward);
    std::optional<int> walkToWayDown(const RacerState& self) const;
    bool wantsItem(const RaceState& race) const;
    int chooseDoor(const RaceState& race);
    int probeInsteadOf(int door, const RaceState& race) const;
    void readTorches(const RaceState& race, int floor);
    bool isStale(int door, int floor) const;

    const Facade& m_facade;
    Player m_player;
    Skill m_skill;
    Random m_random;
    DoorMemory m_memory;
    Schemer m_schemer;
    FloorSet m_pullsSeen;
    std::optional<int> m_trickAt; ///< The tick for the one that it wants to play.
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
    /// A side without a level is left to a person. Luigi has the habit of the tower's character.
    Bots(const SetupPlan& setup, const PerPlayer<std::optional<BotLevel>>& levels, Seed seed)
        : m_facade(std::make_shared<Facade>(setup.tower, setup.hasClues))
    {
        for (const Player player : bothPlayers)
            if (const std::optional<BotLevel> level = levels[player])
                hire(player, skillOf(*level, player == Luigi ? setup.tower.rules.character : std::nullopt),
                     seed);
    }

    void hire(Player player, const Skill& skill, Seed seed)
    {
        m_bots[player].emplace(*m_facade, player, skill, seed);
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
