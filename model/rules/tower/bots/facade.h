#pragma once

#include "model/rules/tower/draught.h"

namespace puertas::tower {

/// How much a bot makes of the torches.
enum class Reading { Nothing, Side, SideAndReach };

/// A tower as the screen shows it: its links, wires and hidden items are wiped out, and a draught can be
/// asked for only once its door has been entered. It is all that a bot is given.
class Facade {
public:
    explicit Facade(const TowerPlan& tower, bool hasClues = false);

    const TowerPlan& tower() const { return m_tower; }
    const Floor& floor(int number) const { return m_tower.floors[number]; }

    bool hasClues() const { return !m_draughts.empty(); }

    /// The doors of a floor that the torches leave as likely ways down. They are never none.
    DoorSet suspects(const RaceState& race, int floor, Reading reading) const;

private:
    TowerPlan m_tower;

    /// By floor and door: before a lever has changed the floor, and after.
    std::vector<std::vector<std::array<std::optional<Draught>, 2>>> m_draughts;
};

} // namespace puertas::tower
