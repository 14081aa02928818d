#include "model/tower/tower.h"

#include "model/core/limits.h"
#include "model/core/tr.h"

namespace puertas::tower {

QString displayName(Player player)
{
    return player == Mario ? Tr::tr("Mario") : Tr::tr("Luigi");
}

std::optional<int> Floor::doorAt(int cell) const
{
    const auto found = std::ranges::find_if(doors, [=](const DoorSpec& door) { return door.covers(cell); });
    return found == doors.end() ? std::nullopt : std::optional(int(found - doors.begin()));
}

PerPlayer<int> Tower::startCells() const
{
    return start.value_or(PerPlayer<int>{0, floors.empty() ? 0 : floors.front().width - 1});
}

bool Tower::has(DoorRef ref) const
{
    return ref.floor >= 0 && ref.floor <= lastFloor() && ref.door >= 0 &&
           ref.door < std::ssize(floors[ref.floor].doors);
}

std::vector<DoorRef> Tower::allDoors() const
{
    std::vector<DoorRef> refs;
    for (int floor = 0; floor <= lastFloor(); ++floor)
        for (int door = 0; door < std::ssize(floors[floor].doors); ++door)
            refs.push_back({floor, door});
    return refs;
}

bool Tower::leadsDown(DoorRef ref) const
{
    const DoorSpec& spec = door(ref);
    return !spec.gold && spec.to && spec.to->floor > ref.floor;
}

std::optional<DoorRef> Tower::destinationOf(DoorRef ref) const
{
    const DoorSpec& spec = door(ref);
    return !spec.gold && spec.to && has(*spec.to) ? spec.to : std::nullopt;
}

bool Tower::hasWayDown(int floor) const
{
    for (int index = 0; index < std::ssize(floors[floor].doors); ++index)
        if (const std::optional<DoorRef> to = destinationOf({floor, index}); to && to->floor == floor + 1)
            return true;
    return false;
}

std::optional<Failure> exceededLimit(const Tower& tower)
{
    if (std::ssize(tower.floors) > limits::floors)
        return Failure{Tr::tr("El límite de pisos es %1.").arg(limits::floors)};
    for (const Floor& floor : tower.floors) {
        if (std::ssize(floor.doors) > limits::doorsPerFloor)
            return Failure{Tr::tr("El límite de puertas de un piso es %1.").arg(limits::doorsPerFloor)};
        if (floor.width > limits::floorWidth)
            return Failure{Tr::tr("El límite de ancho de un piso es %1.").arg(limits::floorWidth)};
    }
    return std::nullopt;
}

QString displayName(BotLevel level)
{
    switch (level) {
    case BotLevel::Easy: return Tr::tr("Bot distraído");
    case BotLevel::Casual: return Tr::tr("Bot curioso");
    case BotLevel::Normal: return Tr::tr("Bot atento");
    case BotLevel::Hard: return Tr::tr("Bot experto");
    }
    return {};
}

} // namespace puertas::tower
