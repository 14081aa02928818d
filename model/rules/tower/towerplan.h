#pragma once

#include "model/rules/core/cell.h"
#include "model/rules/core/unknownkeys.h"
#include "model/rules/tower/item.h"

#include <algorithm>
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

struct DoorSpec {
    int x = 0; ///< The leftmost of its cells.
    std::optional<DoorRef> to = {};
    Loot loot = {};
    bool gold = false;
    UnknownKeys unknownKeys = {};

    int middle() const { return x + doorWidth / 2; }
    bool covers(int cell) const { return cell >= x && cell < x + doorWidth; }
    /// How many cells there are to walk from one to the nearest of the door's.
    int distanceFrom(int cell) const { return std::max({x - cell, cell - (x + doorWidth - 1), 0}); }
    bool operator==(const DoorSpec&) const = default;
};

struct Floor {
    int width = 0;
    std::vector<DoorSpec> doors = {}; ///< From left to right.
    UnknownKeys unknownKeys = {};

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

/// How a tower is meant to be raced. Whatever it leaves open is as the player last chose.
struct Rules {
    std::optional<bool> startingItems;
    std::optional<int> bestOf; ///< 1, 3 or 5.
    std::optional<Rival> rival;
    UnknownKeys unknownKeys;
    std::optional<bool> clues = {};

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
    /// Whether the door leads to a lower floor.
    bool leadsDown(DoorRef ref) const;
    /// Nothing for the gold door, and for one that leads to none that there is.
    std::optional<DoorRef> destinationOf(DoorRef ref) const;
    /// Whether a door leads from a floor to the one just below, as every floor but the last needs.
    bool hasWayDown(int floor) const;

    bool operator==(const TowerPlan&) const = default;
};

} // namespace puertas::tower
