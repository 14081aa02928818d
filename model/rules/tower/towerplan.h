#pragma once

#include "model/rules/core/cell.h"
#include "model/rules/core/limits.h"
#include "model/rules/core/unknownkeys.h"
#include "model/rules/tower/item.h"

#include <algorithm>
#include <bitset>
#include <optional>
#include <variant>
#include <vector>

namespace puertas::tower {

/// Three cells, so that no speed can step over a door.
inline constexpr int doorWidth = 3;

enum Player { Mario, Luigi };
inline constexpr std::array bothPlayers{Mario, Luigi};

template <typename T>
using PerPlayer = std::array<T, bothPlayers.size()>;

constexpr Player opponentOf(Player player)
{
    return player == Mario ? Luigi : Mario;
}

/// Becomes an item when the tower is dealt.
struct RandomItem {
    bool operator==(const RandomItem&) const = default;
};

using Loot = std::variant<std::monostate, Item, RandomItem>;

/// An iron door can be slammed. A key hangs on its door for whoever enters first, and opens a padlock once.
enum class Fitting { None, Iron, Key, Padlock };
inline constexpr auto fittingNames = namesOf<Fitting>("none", "iron", "key", "padlock");

struct DoorSpec {
    int x = 0; ///< The leftmost of its cells.
    std::optional<DoorRef> to = {};
    Loot loot = {};
    bool gold = false;
    UnknownKeys unknownKeys = {};
    Fitting fitting = Fitting::None;
    bool isWired = false; ///< The lever on the floor below swaps where the two wired doors of a floor lead.

    int middle() const { return x + doorWidth / 2; }
    bool covers(int cell) const { return cell >= x && cell < x + doorWidth; }
    /// How many cells there are to walk from one to the nearest of the door's.
    int distanceFrom(int cell) const { return std::max({x - cell, cell - (x + doorWidth - 1), 0}); }
    bool operator==(const DoorSpec&) const = default;
};

/// It works once, on the floor above.
struct Lever {
    int x = 0;

    /// From its own cell or the next, so that no speed can step past it.
    int distanceFrom(int cell) const { return std::max(std::abs(cell - x) - 1, 0); }
    bool operator==(const Lever&) const = default;
};
/// Some floors, by number.
using FloorSet = std::bitset<limits::floors>;

struct Floor {
    int width = 0;
    std::vector<DoorSpec> doors = {}; ///< From left to right.
    UnknownKeys unknownKeys = {};
    std::optional<Lever> lever = {};

    std::optional<int> doorAt(int cell) const;
    bool operator==(const Floor&) const = default;
};

enum class BotLevel { Easy, Casual, Normal, Hard };
inline constexpr auto botLevelNames = namesOf<BotLevel>("easy", "casual", "normal", "hard");

/// Who plays Luigi: a person, or a bot of each level in order.
enum class Rival { Person, EasyBot, CasualBot, NormalBot, HardBot };
inline constexpr auto rivalNames = namesOf<Rival>("person", "easy", "casual", "normal", "hard");

/// Where neither the tower nor the player has chosen.
inline constexpr Rival usualRival = Rival::CasualBot;

constexpr std::optional<BotLevel> botFor(Rival rival)
{
    return rival == Rival::Person ? std::nullopt : std::optional(BotLevel(int(rival) - 1));
}

/// Who a rival bot is. Each has a habit, which the bots' Skill spells out.
enum class Character { Sloth, Crab, Parrot, Magpie, Octopus, Bull };
inline constexpr auto characterNames =
    namesOf<Character>("sloth", "crab", "parrot", "magpie", "octopus", "bull");

/// How a tower is meant to be raced. Whatever it leaves open is as the player last chose.
struct Rules {
    std::optional<bool> startingItems;
    std::optional<int> bestOf; ///< 1, 3 or 5.
    std::optional<Rival> rival;
    UnknownKeys unknownKeys;
    std::optional<bool> clues = {};
    bool hasShoves = false;
    std::optional<Character> character = {};

    /// Where no player has had a say.
    bool hasCluesByDefault() const { return clues.value_or(true); }

    bool operator==(const Rules&) const = default;
};

/// All of a tower that bears on a race.
struct TowerPlan {

    std::optional<PerPlayer<int>> start; ///< By default, the two ends of the top floor.
    std::vector<Floor> floors;           ///< From the top down.
    Rules rules;

    int lastFloor() const { return int(floors.size()) - 1; }
    PerPlayer<int> startCells() const;
    bool has(DoorRef ref) const;
    const DoorSpec& door(DoorRef ref) const { return floors[ref.floor].doors[ref.door]; }
    DoorSpec& door(DoorRef ref) { return floors[ref.floor].doors[ref.door]; }
    /// From the top down, and from left to right.
    std::vector<DoorRef> allDoors() const;
    /// Whether it has any piece that ties the racers together. Such a tower also tempers two items: see Tick.
    bool hasTricks() const;
    /// Where a door leads once levers have swapped some floors.
    std::optional<DoorRef> linkOf(DoorRef ref, FloorSet pulled) const;
    /// Whether the door leads to a lower floor, and takes no key.
    bool leadsDown(DoorRef ref, FloorSet pulled = {}) const;
    /// Nothing for the gold door, and for one that leads to none that there is.
    std::optional<DoorRef> destinationOf(DoorRef ref) const;
    /// Whether a door without a padlock leads from a floor to the one just below, as every floor but the last
    /// needs.
    bool hasWayDown(int floor) const;

    bool operator==(const TowerPlan&) const = default;
};

} // namespace puertas::tower
