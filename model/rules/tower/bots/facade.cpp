#include "model/rules/tower/bots/facade.h"

namespace puertas::tower {

Facade::Facade(const TowerPlan& tower, bool hasClues)
    : m_tower(tower), m_draughts(hasClues ? tower.floors.size() : 0)
{
    for (const DoorRef ref : tower.allDoors()) {
        DoorSpec& door = m_tower.door(ref);
        door.isWired = false;
        door.to.reset();
        door.loot = {};
        if (hasClues)
            m_draughts[ref.floor].push_back({draughtAt(tower, ref), draughtAt(tower, ref, ~FloorSet())});
    }
}

DoorSet Facade::suspects(const RaceState& race, int floor, Reading reading) const
{
    const int doors = int(m_tower.floors[floor].doors.size());
    const DoorSet lit = hasClues() && reading != Reading::Nothing ? race.enteredOn(floor) : DoorSet();
    DoorSet byAll = ~DoorSet() >> (limits::doorsPerFloor - doors);
    DoorSet byAny;
    DoorSet ruledOut;
    for (int door = 0; door < doors; ++door) {
        ruledOut[door] = m_tower.door({floor, door}).fitting == Fitting::Padlock;
        const std::optional<Draught> shown =
            lit[door] ? m_draughts[floor][door][race.pulled[floor] ? 1 : 0] : std::nullopt;
        if (!shown)
            continue;
        const Draught draught = *shown;
        DoorSet pointedAt;
        for (int other = 0; other < doors; ++other)
            pointedAt[other] =
                draught.leansToward(other - door) &&
                (reading == Reading::Side || Draught::reachOf(std::abs(other - door)) == draught.reach);
        byAll &= pointedAt;
        byAny |= pointedAt;
        ruledOut.set(door);
    }
    // Torches disagree only where a floor has several ways down.
    return (byAll & ~ruledOut).any() ? byAll & ~ruledOut : byAny & ~ruledOut;
}

} // namespace puertas::tower
