#pragma once

#include "model/core/problem.h"
#include "model/rules/core/cell.h"
#include "model/rules/core/grid.h"

#include <algorithm>
#include <set>
#include <variant>
#include <vector>

namespace puertas::editor {

/// One of a pack's levels.
struct EntryRef {
    int index = 0;

    bool operator==(const EntryRef&) const = default;
};

using Doors = std::set<DoorRef>;

/// Always names parts that the level has. A selection of doors is never empty.
using Selection = std::variant<std::monostate, Area, FloorRef, Doors, EntryRef>;

inline Selection selectionOf(const Doors& doors)
{
    return doors.empty() ? Selection() : Selection(doors);
}

} // namespace puertas::editor
