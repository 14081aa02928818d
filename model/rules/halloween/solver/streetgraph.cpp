#include "model/rules/halloween/solver/streetgraph.h"

namespace puertas::halloween {

namespace {

/// Rolo, and then both siblings in each outfit.
int callerNumber(KidId kid, int outfit)
{
    return kid == KidId::Rolo ? 0 : 2 * outfit + (kid == KidId::Tito ? 1 : 2);
}

std::vector<Caller> callersIn(const std::vector<Costumes>& outfits)
{
    std::vector<Caller> callers(1 + siblings.size() * outfits.size());
    for (int outfit = 0; outfit < std::ssize(outfits); ++outfit)
        for (const KidId kid : kidNames.values())
            callers[callerNumber(kid, outfit)] = {kid, outfits[outfit]};
    return callers;
}

} // namespace

StreetGraph::StreetGraph(const StreetPlan& street, const StreetState& from, Party party)
    : m_steps(from.stepsLeft),
      m_rolo(party == Party::Everyone ? Stops(street, KidId::Rolo, from.rolo) : Stops(from.rolo)),
      m_tito(street, KidId::Tito, from.tito), m_outfits(m_tito.wearable(street, from.worn))
{
    for (int stop = 0; stop < m_tito.count(); ++stop) {
        for (const Costumes worn : m_outfits) {
            const Costumes next = costumesOnArrival(street, m_tito[stop].cell, worn);
            m_outfitsOnArrival.push_back(int(std::ranges::find(m_outfits, next) - m_outfits.begin()));
        }
    }

    const std::vector<Caller> callers = callersIn(m_outfits);
    for (int house = 0; house < std::ssize(street.houses); ++house) {
        m_houses.emplace_back(street.houses[house], from.houses[house], callers);
        m_firstKnocks.push_back(knockCount());
        for (int kind = 0; kind < m_houses.back().kindCount(); ++kind)
            m_knocks.push_back({house, kind});
    }
}

Position StreetGraph::start() const
{
    Position position;
    std::ranges::transform(m_houses, position.houses.begin(), &HouseGraph::start);
    return position;
}

Knock StreetGraph::knockAt(KidId walker, int stop, int outfit) const
{
    const std::optional<Call>& call = stopsOf(walker)[stop].call;
    return call ? firstKnockAt(call->house) + m_houses[call->house].kindOf(callerNumber(call->kid, outfit))
                : noKnock;
}

int StreetGraph::arrive(Position& position, KidId walker, int stop) const
{
    (walker == KidId::Rolo ? position.roloStop : position.titoStop) = stop;
    position.outfit = outfitOnArrival(walker, stop, position.outfit);
    position.hasRoloJustMoved = walker == KidId::Rolo;

    const Knock knock = knockAt(walker, stop, position.outfit);
    if (knock == noKnock)
        return 0;
    const HouseGraph::Outcome outcome = outcomeOf(knock, position);
    if (outcome.isAnswered)
        position.houses[m_knocks[knock].house] = outcome.next;
    return outcome.candy;
}

} // namespace puertas::halloween
