#pragma once

#include "model/rules/halloween/step.h"

namespace puertas::halloween {

/// The cells where something can happen to one walker, and the uneventful ways between them. A best route
/// goes from stop to stop, so a search needs no other cell.
class Stops {
public:
    struct Leg {
        int to = 0;
        Steps steps;
    };

    struct Stop {
        Cell cell;
        std::optional<Call> call = {};
        std::vector<Leg> legs = {};
    };

    /// Of a walker who stays where he is.
    explicit Stops(Cell start) : m_stops{{start}} {}
    /// Stop 0 is the start, where nothing happens and no leg leads. Only those that he can get to follow.
    Stops(const StreetPlan& street, KidId walker, Cell start);

    int count() const { return int(m_stops.size()); }
    const Stop& operator[](int index) const { return m_stops[index]; }
    /// Every pair of costumes that the siblings can come to wear.
    std::vector<Costumes> wearable(const StreetPlan& street, Costumes worn) const;

private:
    std::vector<Stop> m_stops;
};

} // namespace puertas::halloween
