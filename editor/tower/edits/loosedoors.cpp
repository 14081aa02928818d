#include "editor/tower/edits/loosedoors.h"

#include <map>

namespace puertas::editor {

LooseDoors takeDoors(Tower& tower)
{
    LooseDoors doors;
    for (const DoorRef ref : tower.allDoors()) {
        DoorSpec spec = tower.door(ref);
        if (spec.to && !tower.has(*spec.to))
            spec.to.reset();
        doors.push_back({ref.floor, spec, ref});
    }
    for (tower::Floor& floor : tower.floors)
        floor.doors.clear();
    return doors;
}

Doors hangDoors(Tower& tower, LooseDoors doors)
{
    std::ranges::stable_sort(doors, {}, [](const LooseDoor& door) { return door.spec.x; });
    std::map<DoorRef, DoorRef> placeOf;
    Doors marked;
    for (const LooseDoor& door : doors) {
        std::vector<DoorSpec>& row = tower.floors[door.floor].doors;
        const DoorRef place{door.floor, int(row.size())};
        row.push_back(door.spec);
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
        DoorSpec spec = source.door(ref);
        spec.gold = spec.gold && !hasGold;
        if (spec.to && doors.contains(*spec.to))
            spec.to = nameOfCopy(*spec.to);
        else if (spec.to && !(keepsOuterLinks && source.has(*spec.to)))
            spec.to.reset();
        copies.push_back({ref.floor, spec, nameOfCopy(ref), true});
    }
    return copies;
}

} // namespace puertas::editor
