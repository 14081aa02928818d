#pragma once

#include "model/tower/racesetup.h"
#include "model/tower/racestate.h"

/// The rules of a race. The game, replays and simulations all go through these functions.
namespace puertas::tower {

enum class Refusal { NoDoor, NoItem, ItemInEffect, Frozen, InsideDoor, PlatformEnds };

/// What happened to one player in a tick.
struct Happenings {
    bool arrived = false;
    bool entered = false;
    bool stepped = false;
    std::optional<Item> used;
    std::optional<Item> found;
    std::optional<Refusal> refusal;
};

RaceState startOf(const Setup& setup);

/// Notes an action for the coming tick.
void intend(RaceState& state, Player player, Action action);

/// Runs one tick. The race must not have ended.
PerPlayer<Happenings> runTick(const Tower& tower, RaceState& state);

} // namespace puertas::tower
