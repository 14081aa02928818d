#pragma once

#include "model/snake/move.h"
#include "model/snake/solver/guardtimeline.h"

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

    const Node& operator[](Index index) const { return m_blocks[index / blockSize][index % blockSize]; }

    /// Where the node is now kept, or `none` if its state was already reached as fast.
    Index offer(const Node& node);
    Moves pathTo(Index index) const;

    /// An upper bound on the memory held, with each node's share of the search's queue.
    qint64 bytes() const;

private:
    /// The hash is kept beside the index, so that a probe seldom has to fetch a node.
    struct Slot {
        Index index = none;
        quint32 hash = 0;
    };

    static constexpr unsigned blockSize = 512;

    Slot& slotOf(const Node& node, quint32 hash);
    void grow();

    std::vector<std::vector<Node>> m_blocks; ///< In blocks, so that growing copies nothing.
    Index m_count = 0;
    std::vector<Slot> m_slots = std::vector<Slot>(1024); ///< Open addressing; a power of two.
};

} // namespace puertas::snake
