#pragma once

#include "model/snake/move.h"
#include "model/snake/solver/guardtimeline.h"

#include <deque>

namespace puertas::snake {

/// The states that a search has reached, each once, with the best way known to it.
class StateTable {
public:
    using Index = int;
    static constexpr Index none = -1;

    struct Node {
        Situation situation;
        GuardTimeline::Id guards = GuardTimeline::first;
        int turns = 0;
        Index parent = none;
        Move move;
    };

    const Node& operator[](Index index) const { return m_nodes[index]; }

    /// Where the node is now kept, or `none` if its state was already reached as fast.
    Index offer(const Node& node);
    Moves pathTo(Index index) const;

    /// An upper bound on the memory held, with each node's share of the search's queue.
    qint64 bytes() const;

private:
    Index& slotOf(const Node& node);
    void grow();

    std::deque<Node> m_nodes;
    std::vector<Index> m_slots = std::vector<Index>(1024, none); ///< Open addressing; a power of two.
};

} // namespace puertas::snake
