#pragma once

#include "model/snake/map.h"

namespace puertas::snake {

/// Which neighbouring cells of a map some patrol walks between. Working it out costs as much as the map's
/// area and the patrols' corners, however long the patrols are.
class Tracks {
public:
    /// Of a draft's patrols, it leaves out whatever is off the map or not straight.
    explicit Tracks(const Map& map);

    bool leadRightFrom(Cell cell) const { return m_right.contains(cell) && m_right[cell] > 0; }
    bool leadUpFrom(Cell cell) const { return m_up.contains(cell) && m_up[cell] > 0; }
    bool touch(Cell cell) const
    {
        return leadRightFrom(cell) || leadUpFrom(cell) || leadRightFrom(cell.toward(Direction::Left)) ||
               leadUpFrom(cell.toward(Direction::Down));
    }

private:
    Grid<int> m_right; ///< How many stretches join a cell to the one at its right.
    Grid<int> m_up;
};

} // namespace puertas::snake
