#include "editor/tower/edits/loosedoors.h"

#include <map>

namespace puertas::editor {

LooseDoors takeDoors(Tower& tower)
{
    LooseDoors doors;
    for (const DoorRef ref : tower.allDoors()) {
        DoorPlan plan = tower.door(ref);
        if (plan.to && !tower.has(*plan.to))
            plan.to.reset();
        doors.push_back({ref.floor, plan, ref});
    }
    for (tower::Floor& floor : tower.floors)
        floor.doors.clear();
    return doors;
}

Doors hangDoors(Tower& tower, LooseDoors doors)
{
    std::ranges::stable_sort(doors, {}, [](const LooseDoor& door) { return door.plan.x; });
    std::map<DoorRef, DoorRef> placeOf;
    Doors marked;
    for (const LooseDoor& door : doors) {
        std::vector<DoorPlan>& row = tower.floors[door.floor].doors;
        const DoorRef place{door.floor, int(row.size())};
        row.push_back(door.plan);
        if (door.name)
            placeOf[*door.name] = place;
        if (door.isMarked)
            marked.insert(place);
    }
    for (const DoorRef ref : tower.allDoors())
        if (std::optional<DoorRef>& to = tower.door(ref).to)
            to = placeOf.contains(*to) ? std::optional(placeOf[*to]) : std::nullopt;
    return marked;
}

LooseDoors copiesOf(const Tower& source, const Doors& doors, const Tower& target, bool keepsOuterLinks)
{
    // No door has a negative floor, so these names are free.
    const auto nameOfCopy = [](DoorRef ref) { return DoorRef{-1 - ref.floor, ref.door}; };
    const bool hasGold =
        std::ranges::any_of(target.allDoors(), [&](DoorRef ref) { return target.door(ref).gold; });
    LooseDoors copies;
    for (const DoorRef ref : doors) {
        DoorPlan plan = source.door(ref);
        plan.gold = plan.gold && !hasGold;
        if (plan.to && doors.contains(*plan.to))
            plan.to = nameOfCopy(*plan.to);
        else if (plan.to && !(keepsOuterLinks && source.has(*plan.to)))
            plan.to.reset();
        copies.push_back({ref.floor, plan, nameOfCopy(ref), true});
    }
    return copies;
}

} // namespace puertas::editor
