#include "model/rules/halloween/solver/spots.h"

namespace puertas::halloween {

Spots::Spots(const StreetGraph& street, KidId walker)
    : m_walker(walker), m_numbers(street.stopsOf(walker).count(), std::vector(street.outfitCount(), -1))
{
    for (int from = add(street, 0, 0); from < count(); ++from) {
        for (const Stops::Leg& leg : street.stopsOf(walker)[m_spots[from].stop].legs) {
            const int to = add(street, leg.to, street.outfitOnArrival(walker, leg.to, m_spots[from].outfit));
            m_spots[from].hops.push_back({to, int(leg.steps.size())});
        }
        std::ranges::stable_sort(m_spots[from].hops, {}, &Hop::steps);
    }
    dropNeedlessHops();
}

int Spots::add(const StreetGraph& street, int stop, int outfit)
{
    int& number = m_numbers[stop][outfit];
    if (number < 0) {
        number = count();
        m_spots.push_back({stop, outfit, street.knockAt(m_walker, stop, outfit)});
    }
    return number;
}

/// The two that replace a hop are each shorter than it, so no spot gets any farther from another.
void Spots::dropNeedlessHops()
{
    for (Spot& spot : m_spots) {
        std::vector<int> stepsInTwoHops(count(), limits::streetSteps + 1);
        for (const Hop first : spot.hops)
            for (const Hop second : hopsFrom(first.to))
                stepsInTwoHops[second.to] = std::min(stepsInTwoHops[second.to], first.steps + second.steps);
        std::erase_if(spot.hops, [&](Hop hop) { return stepsInTwoHops[hop.to] <= hop.steps; });
    }
}

} // namespace puertas::halloween
