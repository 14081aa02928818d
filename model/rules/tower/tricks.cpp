#include "model/rules/tower/tricks.h"

namespace puertas::tower {
namespace {

void swapFloor(RaceState& state, int floor)
{
    state.pulled.set(floor);
    for (const Player player : bothPlayers) {
        state.tried[player][floor].reset();
        if (RacerState& racer = state.racers[player]; racer.floor == floor)
            racer.revealed.reset();
    }
}

/// Away from the shover or, from one cell, toward the nearer end of the floor. It takes the keys.
void shove(const TowerPlan& tower, RaceState& state, const PerPlayer<RacerState>& before, Player shover)
{
    const RacerState& was = before[opponentOf(shover)];
    const int last = tower.floors[was.floor].width - 1;
    const bool isLeftward = was.x != before[shover].x ? was.x < before[shover].x : 2 * was.x < last;
    RacerState& victim = state.racers[opponentOf(shover)];
    victim.x = std::clamp(was.x + (isLeftward ? -shoveThrow : shoveThrow), 0, last);
    victim.dazedUntil = state.tick + ticksDazed;
    victim.safeUntil = victim.dazedUntil + ticksSafe;
    victim.keys -= was.keys;
    state.racers[shover].keys += was.keys;
}

} // namespace

std::optional<Trick> trickAtHand(const TowerPlan& tower, const RaceState& state, Player player)
{
    const RacerState& self = state.racers[player];
    const Floor& floor = tower.floors[self.floor];
    if (self.trip) {
        const bool canSlam = floor.doors[self.trip->door].fitting == Fitting::Iron && !self.slam &&
                             state.ticksShut({self.floor, self.trip->door}) == 0;
        return canSlam ? std::optional(Trick::Slam) : std::nullopt;
    }
    const RacerState& rival = state.racers[opponentOf(player)];
    if (tower.rules.hasShoves && !state.isSolo && rival.floor == self.floor && !rival.trip &&
        std::abs(rival.x - self.x) <= shoveReach && !state.isSafe(opponentOf(player)))
        return Trick::Shove;
    if (floor.lever && !state.pulled[self.floor - 1] && floor.lever->distanceFrom(self.x) == 0)
        return Trick::Pull;
    return std::nullopt;
}

void playTricks(const TowerPlan& tower, RaceState& state, PerPlayer<std::optional<Trick>> tricks)
{
    const PerPlayer<RacerState> before = state.racers;
    for (const Player player : bothPlayers) {
        RacerState& self = state.racers[player];
        if (tricks[player] == Trick::Slam) {
            self.slam = Slam{{self.floor, self.trip->door}, state.tick + ticksSlammed};
            self.trip->endsAt += ticksPerTrick;
        } else if (tricks[player]) {
            tricks[player] == Trick::Pull ? swapFloor(state, self.floor - 1)
                                          : shove(tower, state, before, player);
            self.nextStepAt = state.tick + ticksPerTrick;
        }
    }
}

} // namespace puertas::tower
