#pragma once

#include "model/rules/core/limits.h"
#include "model/rules/tower/towerplan.h"

#include <bitset>

namespace puertas::tower {

inline constexpr int ticksPerStep = 10;
inline constexpr int ticksInDoor = 30;
inline constexpr int normalSpeed = 2;

inline constexpr int ticksPerTrick = 15; ///< For which it holds up whoever plays it.
inline constexpr int ticksSlammed = 180;
inline constexpr int shoveReach = 3;
inline constexpr int shoveThrow = 8;
inline constexpr int ticksDazed = 60;
/// After being dazed or frozen in a tower with tricks, a racer can be neither for so long.
inline constexpr int ticksSafe = 180;

enum class Facing { Left, Right, Back, Front };
inline constexpr auto facingNames = namesOf<Facing>("left", "right", "back", "front");

enum class Outcome { MarioWins, LuigiWins, Draw };

constexpr Outcome victoryOf(Player player)
{
    return player == Mario ? Outcome::MarioWins : Outcome::LuigiWins;
}

/// Some doors of one floor, by number.
using DoorSet = std::bitset<limits::doorsPerFloor>;

struct Effect {
    Item item;
    int endsAt; ///< The first tick without it.
    bool operator==(const Effect&) const = default;
};

struct Trip {
    int door; ///< The one entered, on the racer's floor.
    int endsAt;
    std::optional<DoorRef> to = {}; ///< Nothing for the gold door.
    int beganAt = 0;

    bool operator==(const Trip&) const = default;
};

/// A slam makes a trip longer, but no other.
inline bool isSameTrip(const std::optional<Trip>& a, const std::optional<Trip>& b)
{
    return a && b ? a->beganAt == b->beganAt : a == b;
}

struct Slam {
    DoorRef door;
    int endsAt;

    bool operator==(const Slam&) const = default;
};

/// What a player's keys ask for. Directions are -1 for left, 1 for right and 0 for neither.
struct Intent {
    int held = 0;
    int tapped = 0; ///< A press that has not had its step yet.
    bool enters = false;
    bool usesItem = false;
    bool playsTrick = false;
    bool operator==(const Intent&) const = default;
};

struct RacerState {
    int floor = 0;
    int x = 0;
    Facing facing = Facing::Front;
    std::vector<Item> items;
    std::optional<Effect> cast; ///< The player's own item in effect, whoever it acts on.
    std::optional<Trip> trip;
    DoorSet revealed;
    Intent intent;
    int nextStepAt = 0;
    int keys = 0;
    std::optional<Slam> slam; ///< The door that the player has slammed, while it stays shut.
    int dazedUntil = 0;
    int safeUntil = 0;
    bool operator==(const RacerState&) const = default;
};

/// A race between two ticks. It holds no hidden items, and no link but those being travelled, so bots may
/// read it.
struct RaceState {
    int tick = 0;
    PerPlayer<RacerState> racers;
    /// The chalk marks, which a lever wipes off its floor.
    PerPlayer<std::array<DoorSet, limits::floors>> tried;
    std::array<DoorSet, limits::floors> emptied; ///< Of any item or key.
    FloorSet pulled;                             ///< Those that a lever has changed.
    bool hasTricks = false;
    bool isSolo = false;
    std::optional<Outcome> outcome;

    DoorSet enteredOn(int floor) const { return tried[Mario][floor] | tried[Luigi][floor]; }

    /// How much longer a door stays slammed; 0 if it is not.
    int ticksShut(DoorRef door) const
    {
        int ticks = 0;
        for (const RacerState& racer : racers)
            if (racer.slam && racer.slam->door == door)
                ticks = std::max(ticks, racer.slam->endsAt - tick);
        return ticks;
    }

    /// How much longer an item acts on a player; 0 if it does not.
    int ticksUnder(Item item, Player player) const
    {
        for (const Player caster : bothPlayers) {
            const std::optional<Effect>& cast = racers[caster].cast;
            if (cast && cast->item == item && traitsOf(item).hitsOpponent == (caster != player))
                return cast->endsAt - tick;
        }
        return 0;
    }

    bool isUnder(Item item, Player player) const { return ticksUnder(item, player) > 0; }

    bool isFrozen(Player player) const { return isUnder(Item::Freeze, player); }
    bool isDazed(Player player) const { return tick < racers[player].dazedUntil; }
    /// From a shove and from Ice.
    bool isSafe(Player player) const { return tick < racers[player].safeUntil; }
    /// How much longer a player can do nothing at all.
    int ticksHelpless(Player player) const
    {
        return std::max(ticksUnder(Item::Freeze, player), racers[player].dazedUntil - tick);
    }

    int speedOf(Player player) const
    {
        return isFrozen(player) ? 0
                                : normalSpeed + isUnder(Item::Haste, player) - isUnder(Item::Slow, player);
    }

    bool operator==(const RaceState&) const = default;
};

} // namespace puertas::tower
