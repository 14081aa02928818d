#pragma once

#include "model/rules/halloween/step.h"

#include <map>

namespace puertas::halloween {

/// Whether arriving at a cell puts a kid on a doorstep, or a sibling in a changing room that has a costume
/// for him or her.
bool isEventful(const StreetPlan& street, KidId walker, Cell cell);

/// The shortest ways from a cell. Of those that are as short, they pass through the fewest eventful cells.
class Ways {
public:
    enum class Kind { Any, Uneventful };

    /// An uneventful way ends at the first eventful cell that it meets.
    Ways(const StreetPlan& street, KidId walker, Cell from, Kind kind = Kind::Any);

    /// Empty if there is none. The way to the start itself leaves it and comes back.
    const Steps& to(Cell cell) const;

private:
    struct Way {
        Steps steps;
        int events = 0;
    };

    std::map<Cell, Way> m_ways;
};

/// The night of a player who always walks the siblings to the nearest candy, and leaves Rolo alone. Of ways
/// that are as short, it takes the first in the order of directions.
Steps greedySteps(const StreetPlan& street);

inline int greedyHaul(const StreetPlan& street)
{
    return after(street, StreetState(street), greedySteps(street)).haul();
}

} // namespace puertas::halloween
