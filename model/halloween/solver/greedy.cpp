#include "model/halloween/solver/greedy.h"

#include <queue>
#include <set>

namespace puertas::halloween {

namespace {

/// Empty if no candy is within reach.
Steps wayToNearestCandy(const Street& street, const StreetState& from)
{
    std::set<std::tuple<Cell, Outfit, Outfit>> reached;
    std::queue<std::pair<StreetState, Steps>> waiting;
    for (waiting.emplace(from, Steps()); !waiting.empty(); waiting.pop()) {
        for (const Direction direction : allDirections) {
            auto [state, steps] = waiting.front();
            const Step step{Pick::Tito, direction};
            if (state.isOver() || obstructionOf(street, state.tito, step))
                continue;
            takeStep(street, state, step);
            steps.push_back(step);
            if (state.haul() > from.haul())
                return steps;
            if (reached.emplace(state.tito, state.worn.tito, state.worn.juanita).second)
                waiting.emplace(state, steps);
        }
    }
    return {};
}

} // namespace

Steps greedySteps(const Street& street)
{
    Steps all;
    StreetState state(street);
    for (Steps way = wayToNearestCandy(street, state); !way.empty(); way = wayToNearestCandy(street, state)) {
        state = after(street, state, way);
        all.insert(all.end(), way.begin(), way.end());
    }
    return all;
}

} // namespace puertas::halloween
