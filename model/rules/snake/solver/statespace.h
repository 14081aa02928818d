#pragma once

#include "model/rules/snake/solver/statetable.h"
#include "model/rules/snake/solver/strides.h"

#include <span>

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

    /// From now on a state leads to those that are a stride away, and not a turn. The board must be still.
    void goByStrides(const Cells& avoided) { m_strides.emplace(m_board, avoided); }

    StateTable& table() { return m_table; }
    const Guards& guardsIn(const Node& node) const { return m_timeline.guards(node.guards); }
    std::int64_t bytesOfGuards() const { return m_timeline.bytes(); }
    std::int64_t bytes() const
    {
        return std::int64_t(m_table.size()) * m_table.bytesPerState() + bytesOfGuards();
    }

    /// What the last expansion cost, where that of a turn is 1.
    int effort() const { return m_strides ? 1 + m_strides->cellsWalked() / 32 : 1; }

    Moves pathTo(StateTable::Index index)
    {
        Moves moves;
        for (Node node = m_table.nodeAt(index); node.parent != StateTable::none;
             node = m_table.nodeAt(index = node.parent)) {
            const Moves leg = m_strides
                                  ? m_strides->movesOf(m_table.situationAt(node.parent), *node.move.direction,
                                                       m_table.situationAt(index).snake)
                                  : Moves{node.move};
            moves.insert(moves.end(), leg.rbegin(), leg.rend());
        }
        std::ranges::reverse(moves);
        return moves;
    }

    /// Calls `reach(situation, node)` for each move from a state that is neither refused nor ends in capture.
    template <typename Reach>
    void expand(const Situation& situation, const Node& node, StateTable::Index index, Reach reach)
    {
        const auto reachAlive = [&](const Situation& next, GuardTimeline::Id guards, Move move,
                                    int turns = 1) {
            if (next.status != Status::Captured)
                reach(next, Node{guards, node.turns + turns, index, move});
        };
        if (m_strides)
            expandByStrides(situation, node.guards, reachAlive);
        else if (m_board.hasProps)
            expandAmongProps(situation, node.guards, reachAlive);
        else
            expandWithoutProps(situation, node.guards, reachAlive);
    }

private:
    /// In the order of allMoves, less those that are sure to be refused.
    static std::span<const Move> movesWorthTrying(const Situation& situation)
    {
        static constexpr std::array withoutPlanting{allMoves[0], allMoves[1], allMoves[2], allMoves[3],
                                                    waitMove};
        return situation.canPlant() ? std::span<const Move>(allMoves) : withoutPlanting;
    }

    template <typename Reach>
    void expandByStrides(Situation situation, GuardTimeline::Id id, Reach reach)
    {
        const Guards& sentries = m_timeline.guards(id);
        for (const auto& [from, direction, turns] : m_strides->from(situation)) {
            situation.snake = from;
            if (const Move move{direction}; !refusalOf({m_board, situation, sentries}, move))
                reach(afterSnakeMoves(m_board, situation, sentries, move), id, move, turns);
        }
    }

    /// The guards' move does not depend on Snake's. So it is worked out once, and each of his is tried
    /// against the few guards that are near enough to matter.
    template <typename Reach>
    void expandWithoutProps(const Situation& situation, GuardTimeline::Id id, Reach reach)
    {
        const GuardTimeline::Id moved = m_timeline.next(id, situation.metalGear);
        gatherNearGuards(situation, m_timeline.guards(id), m_timeline.guards(moved));
        for (const Move move : movesWorthTrying(situation)) {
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
        for (const Move move : movesWorthTrying(situation)) {
            if (refusalOf({m_board, situation, guards}, move))
                continue;
            Situation next = afterSnakeMoves(m_board, situation, guards, move);
            GuardTimeline::Id moved = id;
            if (next.status == Status::Playing) {
                if (!guards.empty())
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
    std::optional<Strides> m_strides;
    Guards m_near;      ///< Those that bear on the turn being expanded.
    Guards m_nearMoved; ///< The same ones, after their move.
};

} // namespace puertas::snake
