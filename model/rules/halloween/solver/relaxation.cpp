#include "model/rules/halloween/solver/relaxation.h"

#include "model/rules/halloween/solver/tollfitter.h"

namespace puertas::halloween {

Relaxation::Relaxation(const StreetGraph& street)
    : m_street(street), m_rolo(street, KidId::Rolo), m_tito(street, KidId::Tito),
      m_tolls(street.knockCount(), highestToll)
{
    // The knocks that no one can make stay too dear for any house.
    constexpr Worth firstToll = 3 * worthOfACandy;
    for (const Spots* spots : {&m_rolo.spots(), &m_tito.spots()})
        for (int spot = 0; spot < spots->count(); ++spot)
            m_tolls[spots->knockAt(spot)] = firstToll;
    m_tolls[noKnock] = 0;
}

void Relaxation::tighten(int candy, int rounds, int mostStates, const IsCancelled& isCancelled)
{
    constexpr int roundsToALesson = 5;
    const Position start = m_street.start();
    TollFitter fitter(m_tolls, candy * worthOfACandy, rounds);
    for (int round = 1; !fitter.isDone() && !isCancelled(); ++round) {
        const HaulBound bound = boundWith(fitter.tolls(), m_street.steps());
        const HaulBound::Choices choices = bound.choicesFrom(start, m_street.steps());
        // Most of the states are kept for the later rounds, whose walks are the ones that matter.
        m_rolo.noteRepeats(choices.ofRolo, fitter.tolls(), mostStates * round / rounds);
        m_tito.noteRepeats(choices.ofTito, fitter.tolls(), mostStates * round / rounds);
        fitter.adjust(bound.from(start, m_street.steps()), choices);
        if (round % roundsToALesson == 0) {
            m_rolo.learn();
            m_tito.learn();
        }
    }
    m_tolls = fitter.bestTolls();
}

HaulBound Relaxation::boundFor(const Position& position, int steps, int candy, int rounds,
                               const IsCancelled& isCancelled) const
{
    TollFitter fitter(m_tolls, candy * worthOfACandy, rounds);
    while (!fitter.isDone() && !isCancelled()) {
        const HaulBound bound = boundWith(fitter.tolls(), steps);
        fitter.adjust(bound.from(position, steps), bound.choicesFrom(position, steps));
    }
    return boundWith(fitter.bestTolls(), steps);
}

std::int64_t Relaxation::workOfABound(int steps) const
{
    std::int64_t work = std::int64_t(m_rolo.moveCount() + m_tito.moveCount()) * steps;
    for (const HouseGraph& house : m_street.houses())
        work += house.stateCount() * house.kindCount();
    return work;
}

} // namespace puertas::halloween
