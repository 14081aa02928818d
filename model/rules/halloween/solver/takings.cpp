#include "model/rules/halloween/solver/takings.h"

namespace puertas::halloween {

Takings::Takings(const WalkGraph& graph, const Tolls& tolls, int mostSteps)
    : m_graph(graph), m_rowLength(mostSteps + 1), m_table(m_rowLength * graph.stateCount())
{
    for (int steps = 1; steps <= mostSteps; ++steps) {
        for (int state = 0; state < graph.stateCount(); ++state) {
            Worth most = 0;
            for (const WalkGraph::Move& move : graph.movesFrom(state)) {
                if (move.steps > steps)
                    break;
                most = std::max(most, after(move, steps, tolls));
            }
            m_table[state * m_rowLength + steps] = most;
        }
    }
}

WalkGraph::Walk Takings::walkFrom(int state, int steps, const Tolls& tolls) const
{
    WalkGraph::Walk walk;
    while (from(state, steps) > 0) {
        // The best move comes before any that takes too many steps.
        walk.push_back(
            *std::ranges::find(m_graph.movesFrom(state), from(state, steps),
                               [&](const WalkGraph::Move& move) { return after(move, steps, tolls); }));
        state = walk.back().to;
        steps -= walk.back().steps;
    }
    return walk;
}

} // namespace puertas::halloween
