#include "model/rules/halloween/solver/stops.h"

#include "model/rules/core/grid.h"
#include "model/rules/halloween/ways.h"

namespace puertas::halloween {

Stops::Stops(const StreetPlan& street, KidId walker, Cell start) : Stops(start)
{
    std::vector<Cell> eventful = street.cells.area().cells();
    std::erase_if(eventful, [&](Cell cell) { return !isEventful(street, walker, cell); });

    for (std::size_t from = 0; from < m_stops.size(); ++from) {
        const Ways ways(street, walker, m_stops[from].cell, Ways::Kind::Uneventful);
        for (const Cell cell : eventful) {
            if (ways.to(cell).empty())
                continue;
            const int to = int(std::ranges::find(m_stops.begin() + 1, m_stops.end(), cell, &Stop::cell) -
                               m_stops.begin());
            if (to == std::ssize(m_stops))
                m_stops.push_back({cell, callOnArrival(street, walker, cell)});
            m_stops[from].legs.push_back({to, ways.to(cell)});
        }
    }
}

std::vector<Costumes> Stops::wearable(const StreetPlan& street, Costumes worn) const
{
    std::vector<Costumes> all{worn};
    for (std::size_t i = 0; i < all.size(); ++i)
        for (const Stop& stop : m_stops)
            if (const Costumes next = costumesOnArrival(street, stop.cell, all[i]);
                std::ranges::count(all, next) == 0)
                all.push_back(next);
    return all;
}

} // namespace puertas::halloween
