#pragma once

#include "model/snake/map.h"

#include <map>

namespace puertas::snake {

/// Where a map's drawn enemies and cameras leave Snake no fair start.
class StartingView {
public:
    /// It refers to the map. What cameras see can only be told if its props are sound.
    explicit StartingView(const Map& map, bool hasSoundProps = true);

    /// The cells of the enemies in the eight cells around one, and of the cameras that see it.
    std::vector<Cell> threatsTo(Cell snake) const;

private:
    const Map& m_map;
    std::multimap<Cell, Cell> m_camerasSeeing;
};

} // namespace puertas::snake
