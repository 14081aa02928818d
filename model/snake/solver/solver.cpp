#include "model/snake/solver/solver.h"

#include "model/snake/snake.h"
#include "model/snake/solver/statetable.h"
#include "model/snake/turn.h"

#include <queue>

namespace puertas::snake {
namespace {

constexpr qint64 searchMemory = 200 * 1024 * 1024;

enum class Aim { ShortestWin, AnyWin };

/// A best-first search over situations, each paired with the number of an arrangement of the guards. The
/// guards' move does not depend on Snake's, so it is worked out once for each state, and each of Snake's
/// moves is then tried against the few guards that are near enough to matter.
class Search {
public:
    Search(const Board& board, const State& from, Estimate& estimate, Aim aim)
        : m_board(board), m_estimate(estimate), m_aim(aim), m_timeline(board, from)
    {
        reach({from.situation, GuardTimeline::first, 0, StateTable::none, {}});
    }

    Solution run(Budget budget, const IsCancelled& isCancelled)
    {
        for (int expanded = 0; !m_queue.empty();) {
            const Waiting best = m_queue.top();
            m_queue.pop();
            if (best.turns > m_table[best.index].turns)
                continue;
            if (m_table[best.index].situation.status == Status::Won)
                return {Verdict::Winnable, m_table.pathTo(best.index), m_aim == Aim::ShortestWin, {}};
            if (++expanded > int(budget) || m_table.bytes() + m_timeline.bytes() > searchMemory ||
                (expanded % 256 == 0 && isCancelled()))
                return {};
            expand(best.index);
        }
        return {Verdict::Unwinnable, {}, false, {}};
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

    void expand(StateTable::Index index)
    {
        const StateTable::Node node = m_table[index];
        const GuardTimeline::Id moved = m_timeline.next(node.guards, node.situation.metalGear);
        gatherNearGuards(node.situation, m_timeline.guards(node.guards), m_timeline.guards(moved));
        for (const bool plants : {false, true}) {
            for (const Direction direction : allDirections) {
                const Move move{direction, plants};
                if (Snake::refusalOf({m_board, node.situation, m_near}, move))
                    continue;
                Situation next = afterSnakeMoves(m_board, node.situation, m_near, move);
                if (next.status == Status::Playing)
                    next = afterEnemiesMove(m_board, next, m_nearMoved);
                reach({next, moved, node.turns + 1, index, move});
            }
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

    void reach(const StateTable::Node& node)
    {
        if (node.situation.status == Status::Captured)
            return;
        const int left = m_estimate.turnsLeft(node.situation);
        if (left >= Estimate::never)
            return;
        if (const StateTable::Index index = m_table.offer(node); index != StateTable::none)
            m_queue.push({node.turns + (m_aim == Aim::ShortestWin ? left : greedyGuess(node.situation, left)),
                          node.turns, index});
    }

    /// Overrates the distance left, and prizes every hit on Metal Gear.
    static int greedyGuess(const Situation& situation, int turnsLeft)
    {
        return 3 * turnsLeft + 40 * situation.armor;
    }

    const Board& m_board;
    Estimate& m_estimate;
    Aim m_aim;
    GuardTimeline m_timeline;
    StateTable m_table;
    Guards m_near;      ///< Those that bear on the turn being expanded.
    Guards m_nearMoved; ///< The same ones, after their move.
    std::priority_queue<Waiting> m_queue;
};

} // namespace

Solution solve(const Board& board, const State& from, const IsCancelled& isCancelled, Budget budget)
{
    if (from.situation.status == Status::Won)
        return {Verdict::Winnable, {}, true, {}};
    Estimate estimate(board, from.situation);
    if (estimate.obstacle())
        return {Verdict::Unwinnable, {}, false, estimate.obstacle()};

    Solution shortest = Search(board, from, estimate, Aim::ShortestWin).run(budget, isCancelled);
    if (shortest.verdict != Verdict::Unknown || isCancelled())
        return shortest;
    return Search(board, from, estimate, Aim::AnyWin).run(budget, isCancelled);
}

Solution solve(const Map& dealt, const IsCancelled& isCancelled, Budget budget)
{
    const Board board(dealt);
    return solve(board, board.start, isCancelled, budget);
}

} // namespace puertas::snake
