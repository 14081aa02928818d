#include "model/rules/tower/towerplan.h"

namespace puertas::tower {

std::optional<int> Floor::doorAt(int cell) const
{
    const auto found = std::ranges::find_if(doors, [=](const DoorSpec& door) { return door.covers(cell); });
    return found == doors.end() ? std::nullopt : std::optional(int(found - doors.begin()));
}

PerPlayer<int> TowerPlan::startCells() const
{
    return start.value_or(PerPlayer<int>{0, floors.empty() ? 0 : floors.front().width - 1});
}

bool TowerPlan::has(DoorRef ref) const
{
    return ref.floor >= 0 && ref.floor <= lastFloor() && ref.door >= 0 &&
           ref.door < std::ssize(floors[ref.floor].doors);
}

std::vector<DoorRef> TowerPlan::allDoors() const
{
    std::vector<DoorRef> refs;
    for (int floor = 0; floor <= lastFloor(); ++floor)
        for (int door = 0; door < std::ssize(floors[floor].doors); ++door)
            refs.push_back({floor, door});
    return refs;
}

bool TowerPlan::hasTricks() const
{
    const auto isFitted = [](const DoorSpec& door) { return door.fitting != Fitting::None || door.isWired; };
    return rules.hasShoves || std::ranges::any_of(floors, [&](const Floor& floor) {
               return floor.lever || std::ranges::any_of(floor.doors, isFitted);
           });
}

std::optional<DoorRef> TowerPlan::linkOf(DoorRef ref, FloorSet pulled) const
{
    const DoorSpec& own = door(ref);
    if (own.isWired && pulled[ref.floor])
        for (const DoorSpec& twin : floors[ref.floor].doors)
            if (twin.isWired && &twin != &own)
                // No door comes to lead to itself.
                return twin.to == ref ? DoorRef{ref.floor, int(&twin - floors[ref.floor].doors.data())}
                                      : twin.to;
    return own.to;
}

bool TowerPlan::leadsDown(DoorRef ref, FloorSet pulled) const
{
    const std::optional<DoorRef> to = linkOf(ref, pulled);
    return !door(ref).gold && door(ref).fitting != Fitting::Padlock && to && to->floor > ref.floor;
}

std::optional<DoorRef> TowerPlan::destinationOf(DoorRef ref) const
{
    const DoorSpec& spec = door(ref);
    return !spec.gold && spec.to && has(*spec.to) ? spec.to : std::nullopt;
}

bool TowerPlan::hasWayDown(int floor) const
{
    for (int index = 0; index < std::ssize(floors[floor].doors); ++index)
        if (const std::optional<DoorRef> to = destinationOf({floor, index});
            to && to->floor == floor + 1 && leadsDown({floor, index}))
            return true;
    return false;
}

} // namespace puertas::tower
