#pragma once

#include "model/tower/racestate.h"

#include <deque>

namespace puertas::tower {

/// What a bot has learnt about doors. Ways down are never forgotten; false doors fade, oldest first.
class DoorMemory {
public:
    explicit DoorMemory(int capacity) : m_capacity(capacity) {}

    const DoorSet& waysDown(int floor) const { return m_waysDown[floor]; }
    const DoorSet& falseDoors(int floor) const { return m_falseDoors[floor]; }

    void noteWaysDown(int floor, DoorSet doors) { m_waysDown[floor] |= doors; }

    void noteTrip(DoorRef entered, int floorReached)
    {
        if (floorReached > entered.floor) {
            m_waysDown[entered.floor].set(entered.door);
            return;
        }
        if (m_falseDoors[entered.floor][entered.door])
            return;
        m_falseDoors[entered.floor].set(entered.door);
        m_learnt.push_back(entered);
        if (std::ssize(m_learnt) > m_capacity) {
            m_falseDoors[m_learnt.front().floor].reset(m_learnt.front().door);
            m_learnt.pop_front();
        }
    }

private:
    int m_capacity;
    std::array<DoorSet, limits::floors> m_waysDown;
    std::array<DoorSet, limits::floors> m_falseDoors;
    std::deque<DoorRef> m_learnt;
};

} // namespace puertas::tower
