#pragma once

#include "model/rules/tower/towerplan.h"

namespace puertas::tower {

struct Route {
    std::vector<DoorRef> doors; ///< The ones to enter, ending with the gold one.
    int ticks = 0;
};

/// The fastest way to win a valid tower from a player's start, without items.
Route fastestRoute(const TowerPlan& tower, Player player);

/// The fewest ticks from either start.
int parOf(const TowerPlan& tower);

/// The doors that no other door leads to, apart from the gold one.
std::vector<DoorRef> doorsNothingLeadsTo(const TowerPlan& tower);

} // namespace puertas::tower
