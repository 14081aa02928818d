#include "model/rules/tower/route.h"

#include "model/rules/tower/racestate.h"

#include <map>
#include <set>
#include <tuple>

namespace puertas::tower {
namespace {

/// The first step is immediate, and the entry comes on the tick after the last.
int ticksToEnter(const DoorSpec& door, int from)
{
    const int steps = (door.distanceFrom(from) + normalSpeed - 1) / normalSpeed;
    return steps == 0 ? 0 : (steps - 1) * ticksPerStep + 1;
}

/// A door, and all else that bears on the rest of the way.
struct Node {
    DoorRef door;
    int keys = 0;
    unsigned long emptied = 0; ///< A bit for each door of this floor whose key is taken.

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer.
    auto operator<=>(const Node&) const = default;
};

Node through(const TowerPlan& tower, Node node)
{
    const DoorSpec& door = tower.door(node.door);
    if (const unsigned long own = 1UL << node.door.door;
        door.fitting == Fitting::Key && (node.emptied & own) == 0) {
        node.emptied |= own;
        ++node.keys;
    }
    return {*door.to, node.keys - (door.fitting == Fitting::Padlock ? 1 : 0),
            door.to->floor == node.door.floor ? node.emptied : 0};
}

} // namespace

Route fastestRoute(const TowerPlan& tower, Player player)
{
    // Dijkstra over the tick on which each door can first be entered.
    std::set<std::tuple<int, Node, std::optional<Node>>> waiting;
    std::map<Node, std::optional<Node>> cameFrom;
    const auto standAt = [&](Node node, int x, int tick, std::optional<Node> previous) {
        for (node.door.door = 0; const DoorSpec& door : tower.floors[node.door.floor].doors) {
            if ((door.fitting != Fitting::Padlock || node.keys > 0) && !cameFrom.contains(node))
                waiting.emplace(tick + ticksToEnter(door, x), node, previous);
            ++node.door.door;
        }
    };

    standAt({{0, 0}}, tower.startCells()[player], 1, std::nullopt);
    while (!waiting.empty()) {
        const auto [tick, node, previous] = waiting.extract(waiting.begin()).value();
        if (!cameFrom.emplace(node, previous).second)
            continue;
        if (tower.door(node.door).gold) {
            Route route{{}, tick};
            for (std::optional<Node> at = node; at; at = cameFrom.at(*at))
                route.doors.insert(route.doors.begin(), at->door);
            return route;
        }
        const Node next = through(tower, node);
        standAt(next, tower.door(next.door).middle(), tick + ticksInDoor, node);
    }
    return {};
}

std::vector<Input> inputsAlong(const Route& route, const TowerPlan& tower, Player player)
{
    std::vector<Input> inputs;
    int x = tower.startCells()[player];
    int tick = 1;
    for (const DoorRef ref : route.doors) {
        const DoorSpec& door = tower.door(ref);
        if (!door.covers(x)) {
            inputs.push_back({tick, player, door.x < x ? Action::Left : Action::Right});
            tick += ticksToEnter(door, x);
            inputs.push_back({tick, player, Action::Stop});
        }
        inputs.push_back({tick, player, Action::Enter});
        tick += ticksInDoor;
        x = door.gold ? x : tower.door(*door.to).middle();
    }
    return inputs;
}

int parOf(const TowerPlan& tower)
{
    return std::min(fastestRoute(tower, Mario).ticks, fastestRoute(tower, Luigi).ticks);
}

std::vector<DoorRef> doorsNothingLeadsTo(const TowerPlan& tower)
{
    std::vector<DoorRef> doors = tower.allDoors();
    std::set<DoorRef> destinations;
    for (const DoorRef ref : doors)
        if (const DoorSpec& door = tower.door(ref); door.to && !door.gold)
            destinations.insert(*door.to);
    std::erase_if(doors, [&](DoorRef ref) { return destinations.contains(ref) || tower.door(ref).gold; });
    return doors;
}

} // namespace puertas::tower
