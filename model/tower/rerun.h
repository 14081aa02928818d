#pragma once

#include "model/tower/tick.h"

namespace puertas::tower {

/// Runs a recorded race on from one of its states, up to a tick or to the race's end. `watch` is shown the
/// state before each tick, and stops the run by returning false.
template <typename Watch>
RaceState rerun(const Recording& recording, RaceState state, int lastTick, Watch watch)
{
    auto input = std::ranges::upper_bound(recording.inputs, state.tick, {}, &Input::tick);
    while (state.tick < lastTick && !state.outcome && watch(std::as_const(state))) {
        for (; input != recording.inputs.end() && input->tick == state.tick + 1; ++input)
            intend(state, input->player, input->action);
        runTick(recording.setup.tower, state);
    }
    return state;
}

inline RaceState rerun(const Recording& recording, RaceState state, int lastTick)
{
    return rerun(recording, std::move(state), lastTick, [](const RaceState&) { return true; });
}

/// The whole of it.
template <typename Watch>
RaceState rerun(const Recording& recording, Watch watch)
{
    return rerun(recording, startOf(recording.setup), recording.ticks, watch);
}

} // namespace puertas::tower
