#include "model/rules/tower/draught.h"

namespace puertas::tower {

std::optional<Draught> draughtAt(const TowerPlan& tower, DoorRef ref, FloorSet pulled)
{
    if (tower.door(ref).fitting == Fitting::Padlock)
        return std::nullopt;
    const auto leadsDown = [&](int door) {
        return tower.has({ref.floor, door}) && tower.leadsDown({ref.floor, door}, pulled);
    };
    for (int away = 1; away < std::ssize(tower.floors[ref.floor].doors) && !leadsDown(ref.door); ++away) {
        const bool isLeft = leadsDown(ref.door - away);
        const bool isRight = leadsDown(ref.door + away);
        if (isLeft || isRight)
            return Draught{Draught::reachOf(away), !isRight  ? Draught::Side::Left
                                                   : !isLeft ? Draught::Side::Right
                                                             : Draught::Side::Both};
    }
    return std::nullopt;
}

} // namespace puertas::tower
