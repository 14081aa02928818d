#pragma once

#include "model/rules/snake/solver/statetable.h"
#include "model/rules/snake/turn.h"

namespace puertas::snake {

/// The states that follow from one, for a search to go through: situations, each paired with the number of an
/// arrangement of the guards.
class StateSpace {
public:
    using Node = StateTable::Node;

    StateSpace(const Board& board, const State& from, StateTable::Identity identity)
        : m_board(board), m_timeline(board, from), m_table(board, identity)
    {
    }

    StateTable& table() { return m_table; }
    std::int64_t bytesOfGuards() const { return m_timeline.bytes(); }

    /// Calls `reach(situation, node)` for each move from a state that is neither refused nor ends in capture.
    template <typename Reach>
    void expand(const Situation& situation, const Node& node, StateTable::Index index, Reach reach)
    {
        const auto reachAlive = [&](const Situation& next, GuardTimeline::Id guards, Move move) {
            if (next.status != Status::Captured)
                reach(next, Node{guards, node.turns + 1, index, move});
        };
        if (m_board.hasProps)
            expandAmongProps(situation, node.guards, reachAlive);
        else
            expandWithoutProps(situation, node.guards, reachAlive);
    }

private:
    /// The guards' move does not depend on Snake's. So it is worked out once, and each of his is tried
    /// against the few guards that are near enough to matter.
    template <typename Reach>
    void expandWithoutProps(const Situation& situation, GuardTimeline::Id id, Reach reach)
    {
        const GuardTimeline::Id moved = m_timeline.next(id, situation.metalGear);
        gatherNearGuards(situation, m_timeline.guards(id), m_timeline.guards(moved));
        for (const Move move : allMoves) {
            if (refusalOf({m_board, situation, m_near}, move))
                continue;
            Situation next = afterSnakeMoves(m_board, situation, m_near, move);
            if (next.status == Status::Playing)
                next = afterEnemiesMove(m_board, next, m_nearMoved);
            reach(next, moved, move);
        }
    }

    /// A crate or a gate can hold a guard up, and one far away can press a plate or block a camera.
    template <typename Reach>
    void expandAmongProps(const Situation& situation, GuardTimeline::Id id, Reach reach)
    {
        const Guards& guards = m_timeline.guards(id);
        const Guards plan = m_timeline.plan(id, situation);
        for (const Move move : allMoves) {
            if (refusalOf({m_board, situation, guards}, move))
                continue;
            Situation next = afterSnakeMoves(m_board, situation, guards, move);
            GuardTimeline::Id moved = id;
            if (next.status == Status::Playing) {
                moved = m_timeline.next(id, followPlan({m_board, next, guards}, plan));
                next = afterEnemiesMove(m_board, next, m_timeline.guards(moved));
            }
            reach(next, moved, move);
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

    const Board& m_board;
    GuardTimeline m_timeline;
    StateTable m_table;
    Guards m_near;      ///< Those that bear on the turn being expanded.
    Guards m_nearMoved; ///< The same ones, after their move.
};

} // namespace puertas::snake
