#pragma once

#include "model/rules/core/random.h"
#include "model/rules/tower/towerplan.h"

#include <span>

namespace puertas::tower {

/// How a race begins. The tower is its plan alone, or a whole one that is made from that.
template <typename AnyTower>
struct BasicSetup {
    AnyTower tower; ///< Dealt, and free of errors.
    PerPlayer<std::vector<Item>> items;
    /// The draught, chalk marks and doors that differ. Without them it is the classic race.
    bool hasClues = false;
    bool isSolo = false; ///< Mario is alone, against the clock.

    std::span<const Player> players() const { return std::span(bothPlayers).first(isSolo ? 1 : 2); }
    operator BasicSetup<TowerPlan>() const { return {tower, items, hasClues, isSolo}; }
    bool operator==(const BasicSetup&) const = default;
};

using SetupPlan = BasicSetup<TowerPlan>;

/// Turns each random item of a tower into a real one, and draws the starting items. What a seed gives must
/// never change.
template <typename AnyTower>
BasicSetup<AnyTower> dealRace(AnyTower tower, Seed seed, bool withStartingItems)
{
    constexpr int startingItems = 2;
    Random random(mix(seed));
    for (Floor& floor : tower.floors)
        for (DoorSpec& door : floor.doors)
            if (std::holds_alternative<RandomItem>(door.loot))
                door.loot = random.pick(drawnItems);

    BasicSetup<AnyTower> setup{std::move(tower), {}};
    if (withStartingItems)
        for (std::vector<Item>& items : setup.items)
            for (int i = 0; i < startingItems; ++i)
                items.push_back(random.pick(drawnItems));
    return setup;
}

/// By the tower's own rules, and the usual ones wherever it leaves them open.
template <typename AnyTower>
BasicSetup<AnyTower> dealAsDesigned(const AnyTower& tower, Seed seed)
{
    BasicSetup<AnyTower> setup = dealRace(tower, seed, tower.rules.startingItems.value_or(true));
    setup.hasClues = tower.rules.hasCluesByDefault();
    return setup;
}

/// Left and Right are held until the next of them or Stop. A trick is a slam, a pull or a shove, whichever is
/// at hand.
enum class Action { Left, Right, Stop, Enter, UseItem, Trick };
inline constexpr auto actionNames = namesOf<Action>("left", "right", "stop", "enter", "item", "trick");

struct Input {
    int tick = 1; ///< The one that it acts in, counting from 1.
    Player player = Mario;
    Action action = Action::Stop;
    bool operator==(const Input&) const = default;
};

/// All it takes to run a race again.
template <typename AnyTower>
struct BasicRecording {
    BasicSetup<AnyTower> setup;
    int ticks = 0;
    std::vector<Input> inputs; ///< In order of tick.
    bool operator==(const BasicRecording&) const = default;
};

} // namespace puertas::tower
