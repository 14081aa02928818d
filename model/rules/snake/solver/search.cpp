#include "model/rules/snake/solver/search.h"

#include "model/rules/snake/solver/statespace.h"

#include <queue>
#include <tuple>

namespace puertas::snake {
namespace {

class Search {
public:
    Search(const Board& board, const State& from, Estimate& estimate, const Strategy& strategy)
        : m_estimate(estimate), m_strategy(strategy), m_space(board, from, strategy.identity),
          m_table(m_space.table())
    {
        if (strategy.goesByStrides)
            m_space.goByStrides(strategy.avoided);
        if (from.situation.status != Status::Captured)
            reach(from.situation, {});
    }

    Solution run(const IsCancelled& isCancelled)
    {
        const std::int64_t bytesPerState = std::max(m_table.bytesPerState(), m_strategy.leastBytesPerState);
        const int effortOfLookUps = m_estimate.lookUps() / 4;
        for (int spent = 0, expanded = 0; !m_queue.empty();) {
            const Waiting best = m_queue.top();
            m_queue.pop();
            const StateTable::Node node = m_table.nodeAt(best.index);
            if (best.turns > node.turns)
                continue;
            const Situation situation = m_table.situationAt(best.index);
            if (situation.status == Status::Won ||
                (m_strategy.onlyArms && situation.c4InHand() >= situation.armor))
                return {Verdict::Winnable, m_space.pathTo(best.index), m_strategy.findsShortest(), {}};
            const std::int64_t bytes =
                m_table.size() * bytesPerState + m_space.bytesOfGuards() + m_estimate.bytesOfTables();
            if (spent >= m_strategy.effort || bytes > m_strategy.mostBytes ||
                (++expanded % 256 == 0 && isCancelled(bytes)))
                return {};
            m_space.expand(situation, node, best.index, std::bind_front(&Search::reach, this));
            spent += m_space.effort() + effortOfLookUps;
        }
        return {m_strategy.missesNothing() ? Verdict::Unwinnable : Verdict::Unknown, {}, false, {}};
    }

private:
    struct Waiting {
        int cost;
        int turns;
        StateTable::Index index;

        /// Cheapest first, then deepest. The index makes the order total, and so the same in every library.
        bool operator<(const Waiting& other) const
        {
            return std::tie(other.cost, turns, other.index) < std::tie(cost, other.turns, index);
        }
    };

    void reach(const Situation& situation, const StateTable::Node& node)
    {
        if (m_strategy.avoided.contains(situation.snake) || (m_strategy.onlyArms && node.move.plants))
            return;
        const int left = m_estimate.turnsLeft(situation);
        if (node.turns + left >= m_strategy.turnsToBeat)
            return;
        const auto [index, isTaken] = m_table.offer(situation, node, m_strategy.reopens);
        if (!isTaken)
            return;
        const int pushes = m_strategy.perPush > 0 && left > 0 ? m_estimate.pushesLeft(situation) : 0;
        m_queue.push({node.turns + m_strategy.perTurnLeft * left + m_strategy.perArmor * situation.armor +
                          m_strategy.perPush * pushes,
                      node.turns, index});
    }

    Estimate& m_estimate;
    Strategy m_strategy;
    StateSpace m_space;
    StateTable& m_table;
    std::priority_queue<Waiting, std::deque<Waiting>> m_queue;
};

} // namespace

Solution search(const Board& board, const State& from, Estimate& estimate, const Strategy& strategy,
                const IsCancelled& isCancelled)
{
    return Search(board, from, estimate, strategy).run(isCancelled);
}

} // namespace puertas::snake
