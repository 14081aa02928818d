#include "model/halloween/rounds/ways.h"

#include <queue>

namespace puertas::halloween {

bool isEventful(const Street& street, Pick walker, Cell cell)
{
    const auto dresses = [&](Sibling who, Cell at) {
        const std::optional<int> room = street.roomAt(at);
        return room && street.rooms[*room].outfits[who];
    };
    return callOnArrival(street, walker, cell) ||
           (walker == Pick::Tito &&
            (dresses(Sibling::Tito, cell) || dresses(Sibling::Juanita, street.leftOf(cell))));
}

Ways::Ways(const Street& street, Pick walker, Cell from, Kind kind)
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

} // namespace puertas::halloween
