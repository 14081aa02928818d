#pragma once

#include "model/rules/halloween/solver/recall.h"
#include "model/rules/halloween/solver/tolls.h"

namespace puertas::halloween {

/// The walks of one walker who is paid for each knock that he does not remember making. A state is a spot,
/// and which of the knocks that he recalls there are spent. He forgets the others, so he may be paid twice,
/// but he never misses the pay for a knock that a house would answer.
class WalkGraph {
public:
    struct Move {
        int to = 0;
        std::uint16_t steps = 0;
        Knock paid = noKnock;
    };
    using Walk = std::vector<Move>;

    WalkGraph(const StreetGraph& street, KidId walker);

    const Spots& spots() const { return m_spots; }
    int stateCount() const { return m_firstStates.back(); }
    int moveCount() const { return int(m_moves.size()); }
    int stateOf(const Position& position) const;
    /// The shortest first.
    std::span<const Move> movesFrom(int state) const
    {
        return {m_moves.data() + m_firstMoves[state], m_moves.data() + m_firstMoves[state + 1]};
    }

    /// Notes what he would have to remember so as not to be paid twice on a walk, until that takes so many
    /// states.
    void noteRepeats(const Walk& walk, const Tolls& tolls, int mostStates);
    /// Has him remember what was noted. The states get new numbers.
    void learn();

private:
    template <typename IsSpent>
    int stateAt(int spot, const IsSpent& isSpent) const;
    int spotOf(int state) const;
    void addMovesFrom(int spot, unsigned spentBits);

    const StreetGraph& m_street;
    Spots m_spots;
    Recall m_recall;
    Recall m_noted;
    std::vector<int> m_firstStates; ///< Of each spot, and then the end.
    std::vector<int> m_firstMoves;  ///< Of each state, and then the end.
    std::vector<Move> m_moves;
};

} // namespace puertas::halloween
