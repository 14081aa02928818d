#pragma once

#include "model/halloween/rounds/step.h"
#include <map>

namespace puertas::halloween {

/// Whether arriving at a cell puts a kid on a doorstep, or a sibling in a changing room that has a costume
/// for him or her.
bool isEventful(const Street& street, Pick walker, Cell cell);

/// The shortest ways from a cell. Of those that are as short, they pass through the fewest eventful cells.
class Ways {
public:
    enum class Kind { Any, Uneventful };

    /// An uneventful way ends at the first eventful cell that it meets.
    Ways(const Street& street, Pick walker, Cell from, Kind kind = Kind::Any);

    /// Empty if there is none. The way to the start itself leaves it and comes back.
    const Steps& to(Cell cell) const;

private:
    struct Way {
        Steps steps;
        int events = 0;
    };

    std::map<Cell, Way> m_ways;
};

} // namespace puertas::halloween
