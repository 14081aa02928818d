#pragma once

#include "model/halloween/house.h"
#include "model/halloween/kid.h"

#include <deque>

namespace puertas::halloween {

/// The kids and the houses of one night, as the objects that a scene observes.
class Neighbourhood {
public:
    /// The street must outlive it.
    explicit Neighbourhood(const StreetPlan& street) : m_street(street)
    {
        for (const HouseSpec& house : street.houses)
            m_houses.emplace_back(house);
        catchUp(StreetState(street));
    }

    std::array<const Kid*, 3> kids() const { return {&m_rolo, &m_tito, &m_juanita}; }
    const Kid& kid(KidId id) const { return *m_kids[int(id)]; }
    Kid& kid(KidId id) { return *m_kids[int(id)]; }
    const House& house(int index) const { return m_houses[index]; }
    House& house(int index) { return m_houses[index]; }

    void catchUp(const StreetState& state)
    {
        for (Kid* kid : m_kids)
            kid->catchUp(m_street, state);
        for (int index = 0; House & house : m_houses)
            house.catchUp(state.houses[index++]);
    }

private:
    const StreetPlan& m_street;
    Rolo m_rolo;
    Tito m_tito;
    Juanita m_juanita;
    std::array<Kid*, 3> m_kids{&m_rolo, &m_tito, &m_juanita};
    std::deque<House> m_houses;
};

} // namespace puertas::halloween
