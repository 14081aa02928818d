#pragma once

#include "model/rules/halloween/solver/positiontable.h"
#include "model/rules/halloween/solver/relaxation.h"

#include <limits>

namespace puertas::halloween {

/// One pass through the positions of a night, in the order of the steps that they took. One that was met
/// before with as much candy is dropped, and so is one that a bound shows cannot improve on the best haul.
///
/// The tolls that suit the start suit a position less the farther it is from there. So where a step is
/// crowded, the sweep fits a further bound to one of its positions, which rules out many that are like it,
/// then and later. If too many still remain it goes on from the most promising, and proves nothing.
class Sweep {
public:
    struct Budget {
        int width = 0;         ///< The most positions to go on from, at each step.
        int unprovedWidth = 0; ///< The same, once some have had to be left out. It is no greater.
        int crowd = 0;         ///< More positions than this at a step call for a further bound.
        std::int64_t work = 0; ///< For all the further bounds, by `Relaxation::workOfABound()`.
    };

    /// Hauls count only the candy that is got from the graph's start on.
    Sweep(const StreetGraph& street, const Relaxation& relaxation, Budget budget, Haul toBeat);

    /// The better of the haul to beat and the best that it finds.
    Haul run(const IsCancelled& isCancelled) &&;
    /// That it holds now.
    std::int64_t bytes() const;

private:
    /// The leg that led to a position, and the place in the trail of the one before.
    struct Link {
        const Steps* leg = nullptr;
        int previous = -1;
    };

    struct Node {
        Position position;
        int candy = 0;
        Link link = {};
        Worth ceiling = std::numeric_limits<Worth>::max(); ///< To its haul, by the bounds that it has passed.
        int boundsPassed = 0;
    };

    int width() const { return m_isComplete ? m_budget.width : m_budget.unprovedWidth; }
    bool isBetter(int candy, int used) const;
    bool isDominated(const Node& node) const { return m_mostCandy.at(node.position) >= node.candy; }
    bool passesNextBound(Node& node, int used) const;

    void dropRepeats(std::vector<Node>& nodes) const;
    void dropHopeless(int used);
    void addBoundIfCrowded(int used, const IsCancelled& isCancelled);
    void narrow(int used);

    void expand(const Node& node, int used);
    void follow(const Node& from, KidId walker, const Stops::Leg& leg, int usedBefore);
    Steps routeTo(Link link) const;

    const StreetGraph& m_street;
    const Relaxation& m_relaxation;
    Budget m_budget;
    Haul m_best;
    bool m_isComplete = true;
    std::deque<HaulBound> m_bounds;
    std::vector<std::vector<Node>> m_waiting; ///< By the steps used.
    std::deque<Link> m_trail;                 ///< One for each position that was expanded.
    PositionTable m_mostCandy;
};

} // namespace puertas::halloween
