#pragma once

#include "model/rules/tower/racesetup.h"
#include "model/rules/tower/towerplan.h"

namespace puertas::tower {

struct Route {
    std::vector<DoorRef> doors; ///< The ones to enter, ending with the gold one.
    int ticks = 0;
};

/// The fastest way to win a valid tower from a player's start, without items. It may fetch keys. A lever
/// changes only a floor that its puller has left, so it never helps.
Route fastestRoute(const TowerPlan& tower, Player player);

/// The keys that take it, while the other player stands still.
std::vector<Input> inputsAlong(const Route& route, const TowerPlan& tower, Player player);
/// The fewest ticks from either start.
int parOf(const TowerPlan& tower);

/// The doors that no other door leads to, apart from the gold one.
std::vector<DoorRef> doorsNothingLeadsTo(const TowerPlan& tower);

} // namespace puertas::tower
