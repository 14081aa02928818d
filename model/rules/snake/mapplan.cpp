#include "model/rules/snake/mapplan.h"

namespace puertas::snake {

const Patrol* MapPlan::patrolOf(Cell guard) const
{
    const auto found = std::ranges::find_if(
        patrols, [&](const Patrol& patrol) { return !patrol.empty() && patrol.front() == guard; });
    return found == patrols.end() ? nullptr : &*found;
}

Grid<Piece> MapPlan::groundForPatrols() const
{
    Grid<Piece> ground = pieces;
    for (const PlacedProp& placed : props.all())
        if ((placed.prop == Prop::Locker || placed.prop == Prop::Duct) && ground.contains(placed.cell))
            ground.set(placed.cell, Piece::Wall);
    return ground;
}

bool dependsOnSeed(const MapPlan& map)
{
    return map.scatter.dealsAnything() || map.pieces.count(Piece::Guard) > std::ssize(map.patrols);
}

} // namespace puertas::snake
