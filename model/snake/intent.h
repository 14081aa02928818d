#pragma once

#include "model/core/area.h"

#include <vector>

namespace puertas::snake {

/// What a designer means by a map, for the analysis to hold it against. It changes no rule.
struct Intent {
    std::vector<Cell> mustUse; ///< Pieces or cells that no win should get round.
    std::vector<Cell> decoys;  ///< Pieces that are idle on purpose.
    std::vector<Area> locked;  ///< No suggestion touches these.

    bool isEmpty() const { return *this == Intent(); }
    bool isLocked(Cell cell) const
    {
        return std::ranges::any_of(locked, [cell](const Area& area) { return area.contains(cell); });
    }
    bool operator==(const Intent&) const = default;
};

} // namespace puertas::snake
