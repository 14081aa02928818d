#pragma once

#include "model/rules/tower/racestate.h"

namespace puertas::tower {

enum class Trick { Slam, Pull, Shove };
inline constexpr auto trickNames = namesOf<Trick>("slam", "pull", "shove");

/// The one that a player's trick key would play now, if the player can act. It reads no link.
std::optional<Trick> trickAtHand(const TowerPlan& tower, const RaceState& state, Player player);
/// Both are played on the race as it was before either, so going first is worth nothing.
void playTricks(const TowerPlan& tower, RaceState& state, PerPlayer<std::optional<Trick>> tricks);

} // namespace puertas::tower
