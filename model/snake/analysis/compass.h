#pragma once

#include "model/rules/snake/board.h"

namespace puertas::snake {

/// How far a win looks to someone who sees the walls and the goals, and gives no thought to enemies, crates
/// or gates. Puzzles are generated with it, so what it reads must never change.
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

} // namespace puertas::snake
