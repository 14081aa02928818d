#pragma once

#include "model/rules/core/limits.h"
#include "model/rules/tower/towerplan.h"

#include <bitset>

namespace puertas::tower {

inline constexpr int ticksPerStep = 10;
inline constexpr int ticksInDoor = 30;
inline constexpr int normalSpeed = 2;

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
    bool operator==(const Trip&) const = default;
};

/// What a player's keys ask for. Directions are -1 for left, 1 for right and 0 for neither.
struct Intent {
    int held = 0;
    int tapped = 0; ///< A press that has not had its step yet.
    bool enters = false;
    bool usesItem = false;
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
    bool operator==(const RacerState&) const = default;
};

/// A race between two ticks. It holds no links and no hidden items, so bots may read it.
struct RaceState {
    int tick = 0;
    PerPlayer<RacerState> racers;
    PerPlayer<std::array<DoorSet, limits::floors>> tried;
    std::optional<Outcome> outcome;

    DoorSet enteredOn(int floor) const { return tried[Mario][floor] | tried[Luigi][floor]; }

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

    /// How much longer a player can do nothing at all.
    int ticksFrozen(Player player) const { return ticksUnder(Item::Freeze, player); }
    bool isFrozen(Player player) const { return ticksFrozen(player) > 0; }

    int speedOf(Player player) const
    {
        return isFrozen(player) ? 0
                                : normalSpeed + isUnder(Item::Haste, player) - isUnder(Item::Slow, player);
    }

    bool operator==(const RaceState&) const = default;
};

} // namespace puertas::tower
