#pragma once

#include "model/snake/board.h"

namespace puertas::snake {

/// A simple reason why a mission cannot be won.
struct Obstacle {
    enum class Kind { KeyWalledIn, ExitWalledIn, TooFewC4 };
    Kind kind;
    Cell cell;
    bool operator==(const Obstacle&) const = default;
};

QString describe(const Obstacle& obstacle);

/// Lower bounds on the turns left, from distances that respect walls and ignore guards.
class Estimate {
public:
    static constexpr int never = 1 << 24;

    /// Good for a situation and for all that follow from it.
    Estimate(const Board& board, const Situation& from);

    const std::optional<Obstacle>& obstacle() const { return m_obstacle; }
    /// Never more than the truth. At `never` or above, the mission is lost.
    int turnsLeft(const Situation& situation);

private:
    /// A cell that Snake may have to go to, and the steps to it from everywhere.
    struct Stop {
        Cell cell;
        Grid<int> steps;
    };

    Stop stopAt(Cell cell) const;
    int c4Needed(const Situation& situation) const;
    int tour(Cell from, Subset stops);
    int nearestC4(const Situation& situation) const;

    const Board& m_board;
    Grid<bool> m_passable;
    Stop m_exit;
    std::vector<Stop> m_stops; ///< The keys, then the C4.
    Subset m_reachableC4;
    bool m_toursIncludeC4 = false;
    std::vector<int> m_tours; ///< By the stops left and the stop that the tour starts from; 0 until known.
    std::optional<Obstacle> m_obstacle;
};

} // namespace puertas::snake
