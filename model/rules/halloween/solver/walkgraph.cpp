#include "model/rules/halloween/solver/walkgraph.h"

namespace puertas::halloween {

WalkGraph::WalkGraph(const StreetGraph& street, KidId walker)
    : m_street(street), m_spots(street, walker), m_recall(m_spots), m_noted(m_spots)
{
    learn();
}

template <typename IsSpent>
int WalkGraph::stateAt(int spot, const IsSpent& isSpent) const
{
    const std::vector<Knock>& recalled = m_recall.at(spot);
    int spentBits = 0;
    for (std::size_t i = 0; i < recalled.size(); ++i)
        spentBits |= int(isSpent(recalled[i])) << i;
    return m_firstStates[spot] + spentBits;
}

int WalkGraph::stateOf(const Position& position) const
{
    return stateAt(m_spots.spotOf(position),
                   [&](Knock knock) { return !m_street.isAnswered(knock, position); });
}

int WalkGraph::spotOf(int state) const
{
    return int(std::ranges::upper_bound(m_firstStates, state) - m_firstStates.begin()) - 1;
}

void WalkGraph::noteRepeats(const Walk& walk, const Tolls& tolls, int mostStates)
{
    std::vector<int> passed;
    for (const Move& move : walk) {
        const auto before = std::find_if(passed.rbegin(), passed.rend(),
                                         [&](int spot) { return m_spots.knockAt(spot) == move.paid; });
        if (before != passed.rend() && tolls[move.paid] > 0 && m_noted.stateCount() < mostStates)
            m_noted.learn(move.paid, std::span(passed).last(before - passed.rbegin()));
        passed.push_back(spotOf(move.to));
    }
}

void WalkGraph::learn()
{
    m_recall = m_noted;
    m_firstStates = {0};
    for (int spot = 0; spot < m_spots.count(); ++spot)
        m_firstStates.push_back(m_firstStates.back() + (1 << m_recall.at(spot).size()));

    m_moves.clear();
    m_firstMoves = {0};
    for (int spot = 0; spot < m_spots.count(); ++spot) {
        for (unsigned spentBits = 0; spentBits < 1U << m_recall.at(spot).size(); ++spentBits) {
            addMovesFrom(spot, spentBits);
            m_firstMoves.push_back(moveCount());
        }
    }
}

void WalkGraph::addMovesFrom(int spot, unsigned spentBits)
{
    const std::vector<Knock>& recalled = m_recall.at(spot);
    // The spot's own knock needs no bit, since he has just made it.
    const auto isSpent = [&](Knock knock) {
        const auto bit = std::ranges::find(recalled, knock) - recalled.begin();
        return knock == m_spots.knockAt(spot) || (bit < std::ssize(recalled) && (spentBits >> bit & 1));
    };
    for (const Spots::Hop hop : m_spots.hopsFrom(spot)) {
        const Knock knock = m_spots.knockAt(hop.to);
        m_moves.push_back(
            {stateAt(hop.to, isSpent), std::uint16_t(hop.steps), isSpent(knock) ? noKnock : knock});
    }
}

} // namespace puertas::halloween
