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

} // namespace

Route fastestRoute(const TowerPlan& tower, Player player)
{
    // Dijkstra over the tick on which each door can first be entered.
    using Entry = std::tuple<int, DoorRef, std::optional<DoorRef>>;
    std::set<Entry> waiting;
    std::map<DoorRef, std::optional<DoorRef>> cameFrom;
    const auto standAt = [&](int floor, int x, int tick, std::optional<DoorRef> previous) {
        for (int door = 0; door < std::ssize(tower.floors[floor].doors); ++door)
            if (const DoorRef ref{floor, door}; !cameFrom.contains(ref))
                waiting.emplace(tick + ticksToEnter(tower.door(ref), x), ref, previous);
    };

    standAt(0, tower.startCells()[player], 1, std::nullopt);
    while (!waiting.empty()) {
        const auto [tick, ref, previous] = waiting.extract(waiting.begin()).value();
        if (!cameFrom.emplace(ref, previous).second)
            continue;
        const DoorSpec& door = tower.door(ref);
        if (door.gold) {
            Route route{{}, tick};
            for (std::optional<DoorRef> at = ref; at; at = cameFrom.at(*at))
                route.doors.insert(route.doors.begin(), *at);
            return route;
        }
        standAt(door.to->floor, tower.door(*door.to).middle(), tick + ticksInDoor, ref);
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
