#pragma once

#include "model/rules/core/cancel.h"
#include "model/rules/snake/board.h"

// Puzzles are generated with these, so what they do must never change.
namespace puertas::snake {

/// How far a win looks to someone who sees the walls and the goals, and gives no thought to enemies, crates
/// or gates.
class Compass {
public:
    struct Reading {
        int errands; ///< Keys and C4 to fetch, and what there is to do about Metal Gear.
        int steps;   ///< To the nearest of those, or else to the exit.

        bool operator<(const Reading& other) const
        {
            return std::tie(errands, steps) < std::tie(other.errands, other.steps);
        }
    };

    explicit Compass(const Board& board);

    Reading read(const Situation& situation) const;

private:
    /// The steps to it from everywhere.
    struct Goal {
        Grid<int> roundCracks;
        Grid<int> throughCracks;
    };

    int stepsToNearest(const std::vector<Goal>& goals, Subset among, const Situation& situation) const;

    const Board& m_board;
    std::vector<Goal> m_keys;
    std::vector<Goal> m_c4;
    std::vector<Goal> m_exit;
};

/// A simulated player with no plan. Of the moves that it can survive for a few turns, it takes the one that
/// the compass likes best, and draws lots between equals.
struct Player {
    int lookahead;   ///< In turns.
    bool isRestless; ///< It tires of the cells where it has been, and so tries others.

    bool wins(const Board& board, const Compass& compass, int mostTurns, Random random,
              const IsCancelled& isCancelled = neverCancelled) const;
};

} // namespace puertas::snake
