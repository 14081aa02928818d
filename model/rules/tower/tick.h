#pragma once

#include "model/rules/tower/racesetup.h"
#include "model/rules/tower/racestate.h"
#include "model/rules/tower/tricks.h"

/// The rules of a race. The game, replays and simulations all go through these functions.
namespace puertas::tower {

enum class Refusal {
    NoDoor,
    NoItem,
    ItemInEffect,
    Frozen,
    InsideDoor,
    PlatformEnds,
    Dazed,
    Slammed,
    Padlocked,
    NoTrick,
    RivalIsSafe
};

/// What happened to one player in a tick.
struct Happenings {
    bool arrived = false;
    bool entered = false;
    bool stepped = false;
    std::optional<Item> used;
    std::optional<Item> found;
    std::optional<Refusal> refusal;
    std::optional<Trick> trick;
    bool foundKey = false;
};

RaceState startOf(const SetupPlan& setup);

/// Notes an action for the coming tick.
void intend(RaceState& state, Player player, Action action);

/// Runs one tick. The race must not have ended.
PerPlayer<Happenings> runTick(const TowerPlan& tower, RaceState& state);

/// Runs a recorded race on from one of its states, up to a tick or to the race's end. `watch` is shown the
/// state before each tick, and stops the run by returning false.
template <typename AnyTower, typename Watch>
RaceState rerun(const BasicRecording<AnyTower>& recording, RaceState state, int lastTick, Watch watch)
{
    auto input = std::ranges::upper_bound(recording.inputs, state.tick, {}, &Input::tick);
    while (state.tick < lastTick && !state.outcome && watch(std::as_const(state))) {
        for (; input != recording.inputs.end() && input->tick == state.tick + 1; ++input)
            intend(state, input->player, input->action);
        runTick(recording.setup.tower, state);
    }
    return state;
}

template <typename AnyTower>
RaceState rerun(const BasicRecording<AnyTower>& recording, RaceState state, int lastTick)
{
    return rerun(recording, std::move(state), lastTick, [](const RaceState&) { return true; });
}

/// The whole of it.
template <typename AnyTower, typename Watch>
RaceState rerun(const BasicRecording<AnyTower>& recording, Watch watch)
{
    return rerun(recording, startOf(recording.setup), recording.ticks, watch);
}

} // namespace puertas::tower
