#pragma once

#include "model/tower/tower.h"

namespace puertas::tower {

/// A tower as the screen shows it: its links and hidden items are wiped out. It is all that a bot is given.
class Facade {
public:
    explicit Facade(const Tower& tower) : m_floors(tower.floors)
    {
        for (Floor& floor : m_floors) {
            for (DoorSpec& door : floor.doors) {
                door.to.reset();
                door.loot = {};
            }
        }
    }

    const Floor& floor(int number) const { return m_floors[number]; }

private:
    std::vector<Floor> m_floors;
};

} // namespace puertas::tower
