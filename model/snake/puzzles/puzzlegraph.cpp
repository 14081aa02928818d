#include "model/snake/puzzles/puzzlegraph.h"

#include "model/rules/snake/solver/statespace.h"

namespace puertas::snake {

PuzzleGraph::PuzzleGraph(const Board& board, const std::vector<Idea>& ideas, Extent extent)
{
    // Keeps each try quick, and each puzzle small enough to hold in the head.
    constexpr int mostStates = 2500;
    StateSpace space(board, board.start, StateTable::Identity::Whole);
    StateTable& table = space.table();
    table.offer(board.start.situation, {});
    bool hasWon = false;
    for (int index = 0; index < table.size(); ++index) {
        if (table.size() > mostStates)
            return;
        const Situation situation = table.situationAt(index);
        const StateTable::Node node = table.nodeAt(index);
        const Field before{board, situation, space.guardsIn(node)};
        if (!hasWon || extent == Extent::Whole) {
            space.expand(situation, node, index, [&](const Situation& next, const StateTable::Node& reached) {
                Turn turn{next.status == Status::Won ? won : table.offer(next, reached).index, reached.move,
                          next.snake, situation.crates.contains(next.snake), 0};
                for (const Idea idea : ideas)
                    turn.ideas |=
                        (turn.to != won && happens(idea, before, {board, next, space.guardsIn(reached)}))
                        << int(idea);
                hasWon = hasWon || turn.to == won;
                m_turns.push_back(turn);
            });
        }
        m_firstTurns.push_back(int(m_turns.size()));
    }
    m_isComplete = true;
}

PuzzleGraph::Win PuzzleGraph::shortestWin(const std::function<bool(const Turn&)>& isBarred) const
{
    struct Arrival {
        int from = 0;
        const Turn* by = nullptr;
    };
    std::vector<Arrival> arrivals(m_firstTurns.size());
    std::vector<int> queue{0};
    for (std::size_t i = 0; i < queue.size() && m_isComplete; ++i) {
        int state = queue[i];
        for (int next = m_firstTurns[state]; next < m_firstTurns[state + 1]; ++next) {
            const Turn& turn = m_turns[next];
            if (isBarred && isBarred(turn))
                continue;
            if (turn.to == won) {
                Win win{turn};
                for (; state != 0; state = arrivals[state].from)
                    win.push_back(*arrivals[state].by);
                return {win.rbegin(), win.rend()};
            }
            if (turn.to != 0 && !arrivals[turn.to].by) {
                arrivals[turn.to] = {state, &turn};
                queue.push_back(turn.to);
            }
        }
    }
    return {};
}

} // namespace puertas::snake
