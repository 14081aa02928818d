#include "editor/tower/edits/trickedits.h"

#include "model/core/tr.h"

namespace puertas::editor {
namespace {

void wireWayDown(Tower& tower, int floor)
{
    const Doors doors = doorsOf(tower, floor);
    const auto way = std::ranges::find_if(doors, [&](DoorRef ref) { return tower.leadsDown(ref); });
    if (way == doors.end() || std::ranges::any_of(tower.floors[floor].doors, &DoorSpec::isWired))
        return;
    const auto fitness = [&](DoorRef ref) {
        return tower.leadsDown(ref) || tower.door(ref).fitting == tower::Fitting::Padlock
                   ? 0
                   : std::abs(ref.door - way->door);
    };
    if (const DoorRef twin = std::ranges::max(doors, {}, fitness); fitness(twin) > 0)
        tower.door(*way).isWired = tower.door(twin).isWired = true;
}

} // namespace

Result<Selection> putLever(Tower& tower, Spot spot)
{
    if (spot.floor == 0)
        return Failure{Tr::tr("Una palanca cambia el piso de arriba, así que no va en el primero.")};
    tower::Floor& floor = tower.floors[spot.floor];
    std::optional<int> nearest;
    for (int cell = 0; cell < floor.width; ++cell)
        if (!floor.doorAt(cell) && (!nearest || std::abs(cell - spot.cell) < std::abs(*nearest - spot.cell)))
            nearest = cell;
    if (!nearest)
        return Failure{Tr::tr("Ahí no hay lugar. Ensanchá el piso o quitá alguna puerta.")};
    floor.lever = tower::Lever{*nearest};
    wireWayDown(tower, spot.floor - 1);
    return Selection(FloorRef{spot.floor});
}

void removeLever(Tower& tower, int floor)
{
    tower.floors[floor].lever.reset();
    if (floor > 0)
        for (DoorSpec& door : tower.floors[floor - 1].doors)
            door.isWired = false;
}

void wire(Tower& tower, DoorRef ref)
{
    Doors wired = doorsOf(tower, ref.floor);
    std::erase_if(wired, [&](DoorRef other) { return other == ref || !tower.door(other).isWired; });
    if (wired.size() >= 2)
        tower.door(std::ranges::min(wired, {}, [&](DoorRef other) { return tower.leadsDown(other); }))
            .isWired = false;
    tower.door(ref).isWired = true;
}

} // namespace puertas::editor
