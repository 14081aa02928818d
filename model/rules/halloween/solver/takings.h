#pragma once

#include "model/rules/halloween/solver/walkgraph.h"

namespace puertas::halloween {

/// The most tolls that a walker could collect from each state of his graph, with any number of steps up to a
/// limit.
class Takings {
public:
    Takings(const WalkGraph& graph, const Tolls& tolls, int mostSteps);

    Worth from(int state, int steps) const { return m_table[state * m_rowLength + steps]; }
    /// One that collects so much, under the same tolls.
    WalkGraph::Walk walkFrom(int state, int steps, const Tolls& tolls) const;
    std::size_t bytes() const { return m_table.size() * sizeof(Worth); }

private:
    Worth after(const WalkGraph::Move& move, int steps, const Tolls& tolls) const
    {
        return tolls[move.paid] + from(move.to, steps - move.steps);
    }

    const WalkGraph& m_graph;
    std::size_t m_rowLength;
    std::vector<Worth> m_table;
};

} // namespace puertas::halloween
