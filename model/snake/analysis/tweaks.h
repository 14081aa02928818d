#pragma once

#include "model/snake/map.h"

#include <functional>

namespace puertas::snake {

/// One small edit of a map. What it makes may have errors.
struct Tweak {
    int family;              ///< Those of one do the same thing in different places.
    std::vector<Cell> cells; ///< All that it changes.
    std::function<QString()> describe;
    std::function<void(Map&)> apply;
    bool addsPart = false;
};

/// A sample of the edits of a map that has no errors, in which the families take turns. What they add goes on
/// or near some cells of interest. None touches a locked area or a marked cell.
std::vector<Tweak> tweaksOf(const Map& map, const std::vector<Cell>& cellsOfInterest);

} // namespace puertas::snake
