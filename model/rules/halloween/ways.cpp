#include "model/rules/halloween/ways.h"

#include <queue>
#include <set>
#include <tuple>

namespace puertas::halloween {

namespace {

/// Empty if no candy is within reach.
Steps wayToNearestCandy(const StreetPlan& street, const StreetState& from)
{
    std::set<std::tuple<Cell, CostumeId, CostumeId>> reached;
    std::queue<std::pair<StreetState, Steps>> waiting;
    for (waiting.emplace(from, Steps()); !waiting.empty(); waiting.pop()) {
        for (const Direction direction : allDirections) {
            auto [state, steps] = waiting.front();
            const Step step{KidId::Tito, direction};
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

bool isEventful(const StreetPlan& street, KidId walker, Cell cell)
{
    const auto dresses = [&](KidId who, Cell at) {
        const std::optional<int> room = street.roomAt(at);
        return room && street.rooms[*room].costumes[who];
    };
    return callOnArrival(street, walker, cell) ||
           (walker == KidId::Tito &&
            (dresses(KidId::Tito, cell) || dresses(KidId::Juanita, street.leftOf(cell))));
}

Ways::Ways(const StreetPlan& street, KidId walker, Cell from, Kind kind)
{
    std::queue<Cell> waiting;
    const auto extend = [&](Cell cell, const Way& soFar) {
        for (const Direction direction : allDirections) {
            if (obstructionOf(street, cell, {walker, direction}))
                continue;
            const Cell next = street.wrapped(cell.toward(direction));
            const bool isEvent = isEventful(street, walker, next);
            Way way{soFar.steps, soFar.events + isEvent};
            way.steps.push_back({walker, direction});

            const auto [known, isNew] = m_ways.try_emplace(next, way);
            if (isNew && (kind == Kind::Any || !isEvent))
                waiting.push(next);
            else if (way.steps.size() == known->second.steps.size() && way.events < known->second.events)
                known->second = way;
        }
    };
    for (extend(from, {}); !waiting.empty(); waiting.pop())
        extend(waiting.front(), m_ways.at(waiting.front()));
}

const Steps& Ways::to(Cell cell) const
{
    static const Steps none;
    const auto found = m_ways.find(cell);
    return found == m_ways.end() ? none : found->second.steps;
}

Steps greedySteps(const StreetPlan& street)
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
