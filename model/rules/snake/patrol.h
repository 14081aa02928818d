#pragma once

#include "model/rules/snake/mapplan.h"

namespace puertas::snake {

enum class Duty { Wandering, Patrolling, Sentry };
inline constexpr std::array allDuties{Duty::Wandering, Duty::Patrolling, Duty::Sentry};

/// The duty of a guard whose patrol or lap has so many corners.
constexpr Duty dutyOf(std::size_t corners)
{
    return corners == 0 ? Duty::Wandering : corners == 1 ? Duty::Sentry : Duty::Patrolling;
}

/// The first cell that breaks a patrol: a corner out of line with the one before, or a cell on the way
/// that guards cannot walk.
std::optional<Cell> firstObstacle(const Patrol& patrol, const Grid<Piece>& pieces);

/// The corners that a guard walks through, from the last back to the first, for ever. No two in a row are
/// the same, so a sentry's has one. A wanderer's has none.
using Lap = std::vector<Cell>;

/// The lap of a sound patrol. One that does not end where it starts is walked there and back.
Lap lapOf(const Patrol& patrol);

/// How many turns a lap takes, if nothing holds its guard up.
int periodOf(const Lap& lap);
/// Where its guard stands on each of those turns.
std::vector<Cell> cellsOf(const Lap& lap);

// These need a guard with a sound patrol, and keep the way that it walks.

/// Sends it round the other way.
void reversePatrol(MapPlan& map, Cell guard);
/// Makes it start from the next cell of its lap that has room for it, and returns that cell.
Cell advanceGuard(MapPlan& map, Cell guard);
/// Likewise, from the one before.
Cell setGuardBack(MapPlan& map, Cell guard);

/// Which neighbouring cells of a map some patrol walks between. Working it out costs as much as the map's
/// area and the patrols' corners, however long the patrols are.
class Tracks {
public:
    /// Of a draft's patrols, it leaves out whatever is off the map or not straight.
    explicit Tracks(const MapPlan& map);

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
