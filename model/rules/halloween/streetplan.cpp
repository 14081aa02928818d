#include "model/rules/halloween/streetplan.h"

namespace puertas::halloween {

int StreetPlan::columnsBetween(int x, int otherX) const
{
    const int oneWay = wrapped({x - otherX, 0}).x;
    return std::min(oneWay, cells.width() - oneWay);
}

std::optional<int> StreetPlan::houseAt(Cell doorstep) const
{
    const auto found = std::ranges::find(houses, doorstep.x, &HouseSpec::x);
    return found != houses.end() && doorstepOf(*found) == doorstep
               ? std::optional<int>(found - houses.begin())
               : std::nullopt;
}

std::optional<int> StreetPlan::roomAt(Cell cell) const
{
    const auto found = std::ranges::find(rooms, cell, &ChangingRoom::at);
    return found != rooms.end() ? std::optional<int>(found - rooms.begin()) : std::nullopt;
}

} // namespace puertas::halloween
