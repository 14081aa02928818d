#pragma once

#include "model/rules/snake/mapplan.h"

#include <map>

namespace puertas::snake {

/// Places what the map scatters, and gives the map the seed. It fails only for lack of room, and then
/// with every seed. Saved levels depend on its exact results, so they must never change.
std::optional<MapPlan> dealPlan(const MapPlan& map, Seed seed);

/// Where a map's drawn enemies and cameras leave Snake no fair start.
class StartingView {
public:
    /// It refers to the map. What cameras see can only be told if its props are sound.
    explicit StartingView(const MapPlan& map, bool hasSoundProps = true);

    /// The cells of the enemies in the eight cells around one, and of the cameras that see it.
    std::vector<Cell> threatsTo(Cell snake) const;

private:
    const MapPlan& m_map;
    std::multimap<Cell, Cell> m_camerasSeeing;
};

} // namespace puertas::snake
