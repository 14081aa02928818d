#include "model/snake/solver/search.h"

#include "model/snake/guard.h"
#include "model/snake/snake.h"
#include "model/snake/turn.h"

#include <queue>

namespace puertas::snake {
namespace {

constexpr qint64 searchMemory = 200 * 1024 * 1024;

/// A best-first search over situations, each paired with the number of an arrangement of the guards.
class Search {
public:
    Search(const Board& board, const State& from, Estimate& estimate, const Strategy& strategy)
        : m_board(board), m_estimate(estimate), m_strategy(strategy), m_timeline(board, from),
          m_table(board, strategy.identity)
    {
        reach(from.situation, {});
    }

    Solution run(const IsCancelled& isCancelled)
    {
        const qint64 bytesPerState = std::max(m_table.bytesPerState(), m_strategy.leastBytesPerState);
        for (int expanded = 0; !m_queue.empty();) {
            const Waiting best = m_queue.top();
            m_queue.pop();
            const StateTable::Node node = m_table.nodeAt(best.index);
            if (best.turns > node.turns)
                continue;
            const Situation situation = m_table.situationAt(best.index);
            if (situation.status == Status::Won)
                return {Verdict::Winnable, m_table.pathTo(best.index), m_strategy.findsShortest(), {}};
            if (++expanded > m_strategy.expansions ||
                m_table.size() * bytesPerState + m_timeline.bytes() > searchMemory ||
                (expanded % 256 == 0 && isCancelled()))
                return {};
            if (m_board.hasProps)
                expandAmongProps(situation, node, best.index);
            else
                expand(situation, node, best.index);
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

    /// Without props the guards' move does not depend on Snake's. So it is worked out once, and each of his
    /// is tried against the few guards that are near enough to matter.
    void expand(const Situation& situation, const StateTable::Node& node, StateTable::Index index)
    {
        const GuardTimeline::Id moved = m_timeline.next(node.guards, situation.metalGear);
        gatherNearGuards(situation, m_timeline.guards(node.guards), m_timeline.guards(moved));
        for (const Move move : allMoves) {
            if (Snake::refusalOf({m_board, situation, m_near}, move))
                continue;
            Situation next = afterSnakeMoves(m_board, situation, m_near, move);
            if (next.status == Status::Playing)
                next = afterEnemiesMove(m_board, next, m_nearMoved);
            reach(next, {moved, node.turns + 1, index, move});
        }
    }

    /// A crate or a gate can hold a guard up, and one far away can press a plate or block a camera.
    void expandAmongProps(const Situation& situation, const StateTable::Node& node, StateTable::Index index)
    {
        const Guards& guards = m_timeline.guards(node.guards);
        const Guards plan = m_timeline.plan(node.guards, situation);
        for (const Move move : allMoves) {
            if (Snake::refusalOf({m_board, situation, guards}, move))
                continue;
            Situation next = afterSnakeMoves(m_board, situation, guards, move);
            GuardTimeline::Id moved = node.guards;
            if (next.status == Status::Playing) {
                moved = m_timeline.next(node.guards, Guard::follow({m_board, next, guards}, plan));
                next = afterEnemiesMove(m_board, next, m_timeline.guards(moved));
            }
            reach(next, {moved, node.turns + 1, index, move});
        }
    }

    void gatherNearGuards(const Situation& situation, const Guards& guards, const Guards& moved)
    {
        m_near.clear();
        m_nearMoved.clear();
        for (std::size_t i = 0; i < guards.size(); ++i) {
            if (bearsOnTurn(guards[i].cell, situation)) {
                m_near.push_back(guards[i]);
                m_nearMoved.push_back(moved[i]);
            }
        }
    }

    void reach(const Situation& situation, const StateTable::Node& node)
    {
        if (situation.status == Status::Captured)
            return;
        const int left = m_estimate.turnsLeft(situation);
        if (node.turns + left >= m_strategy.turnsToBeat)
            return;
        const StateTable::Index index = m_table.offer(situation, node);
        if (index == StateTable::none)
            return;
        const int pushes = m_strategy.perPush > 0 && left > 0 ? m_estimate.pushesLeft(situation) : 0;
        m_queue.push({node.turns + m_strategy.perTurnLeft * left + m_strategy.perArmor * situation.armor +
                          m_strategy.perPush * pushes,
                      node.turns, index});
    }

    const Board& m_board;
    Estimate& m_estimate;
    Strategy m_strategy;
    GuardTimeline m_timeline;
    StateTable m_table;
    Guards m_near;      ///< Those that bear on the turn being expanded.
    Guards m_nearMoved; ///< The same ones, after their move.
    std::priority_queue<Waiting, std::deque<Waiting>> m_queue;
};

} // namespace

Solution search(const Board& board, const State& from, Estimate& estimate, const Strategy& strategy,
                const IsCancelled& isCancelled)
{
    return Search(board, from, estimate, strategy).run(isCancelled);
}

} // namespace puertas::snake
