#pragma once

#include "model/rules/tower/racestate.h"

namespace puertas::tower {

/// What is worth telling of a race once it is over.
class RaceLog {
public:
    /// To be shown every state of the race, in order. Seeing one again does no harm.
    void note(const RaceState& state);

    struct Passage {
        DoorRef door;
        std::optional<DoorRef> to; ///< Nothing for the gold door.
    };
    /// The doors entered, in order.
    const std::vector<Passage>& routeOf(Player player) const { return m_racers[player].route; }
    /// Trips that ended on the floor where they began.
    int doorsWastedBy(Player player) const { return m_racers[player].wasted; }

    struct Lead {
        Player leader;
        std::optional<int> ticks; ///< Nothing if the other never got that far.
    };
    /// Who first got to a floor, or past it. Nothing for a tie, or if neither did.
    std::optional<Lead> leadAt(int floor) const;

private:
    struct Story {
        std::vector<Passage> route;
        std::vector<int> arrivals; ///< The tick for each floor so far.
        int wasted = 0;
        std::optional<Trip> trip;
    };

    PerPlayer<Story> m_racers;
};

} // namespace puertas::tower
