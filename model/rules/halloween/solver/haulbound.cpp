#include "model/rules/halloween/solver/haulbound.h"

namespace puertas::halloween {

HaulBound::HaulBound(const StreetGraph& street, const WalkGraph& rolo, const WalkGraph& tito, Tolls tolls,
                     int mostSteps)
    : m_street(street), m_roloGraph(rolo), m_titoGraph(tito), m_tolls(std::move(tolls)),
      m_rolo(rolo, m_tolls, mostSteps), m_tito(tito, m_tolls, mostSteps)
{
    for (int house = 0; house < std::ssize(street.houses()); ++house)
        m_houses.emplace_back(street.houses()[house], std::span(m_tolls).subspan(street.firstKnockAt(house)));
}

Worth HaulBound::from(const Position& position, int steps) const
{
    Worth sum = bestShare(position, steps).takings;
    for (std::size_t house = 0; house < m_houses.size(); ++house)
        sum += m_houses[house].from(position.houses[house]);
    return sum;
}

HaulBound::Choices HaulBound::choicesFrom(const Position& position, int steps) const
{
    const int roloSteps = bestShare(position, steps).roloSteps;
    Choices choices{{},
                    m_rolo.walkFrom(m_roloGraph.stateOf(position), roloSteps, m_tolls),
                    m_tito.walkFrom(m_titoGraph.stateOf(position), steps - roloSteps, m_tolls)};
    for (int house = 0; house < std::ssize(m_houses); ++house)
        for (const int kind : m_houses[house].callersFrom(position.houses[house]))
            choices.ofHouses.push_back(m_street.firstKnockAt(house) + kind);
    return choices;
}

std::size_t HaulBound::bytes() const
{
    std::size_t sum = m_rolo.bytes() + m_tito.bytes();
    for (const HouseProfits& house : m_houses)
        sum += house.bytes();
    return sum;
}

HaulBound::Share HaulBound::bestShare(const Position& position, int steps) const
{
    const int rolo = m_roloGraph.stateOf(position);
    const int tito = m_titoGraph.stateOf(position);
    const Worth mostOfRolo = m_rolo.from(rolo, steps);
    Share best{m_tito.from(tito, steps), 0};
    for (int roloSteps = 1; roloSteps <= steps; ++roloSteps) {
        const Worth ofTito = m_tito.from(tito, steps - roloSteps);
        if (ofTito + mostOfRolo <= best.takings)
            break;
        if (const Worth takings = ofTito + m_rolo.from(rolo, roloSteps); takings > best.takings)
            best = {takings, roloSteps};
    }
    return best;
}

} // namespace puertas::halloween
