#pragma once

#include "model/rules/snake/board.h"
#include "model/rules/snake/solver/circuitbound.h"

#include <unordered_map>

namespace puertas::snake {

/// A simple reason why a mission cannot be won.
struct Obstacle {
    enum class Kind { KeyWalledIn, ExitWalledIn, TooFewC4, MetalGearWalledIn };
    Kind kind;
    Cell cell;
    bool operator==(const Obstacle&) const = default;
};

/// Lower bounds on the turns left, from distances that respect walls and ducts, and ignore enemies.
class Estimate {
public:
    /// Good for a situation and for all that follow from it. A sharp one knows of the cells that Snake is to
    /// avoid.
    Estimate(const Board& board, const Situation& from, Keenness keenness = Keenness::Sharp,
             const Cells& avoided = {});
    Estimate(const Estimate&) = delete;
    Estimate& operator=(const Estimate&) = delete;

    const std::optional<Obstacle>& obstacle() const { return m_obstacle; }
    /// Never more than the truth. At `never` or above, the mission is lost.
    int turnsLeft(const Situation& situation);
    /// Of the turns left, how many at least are pushes.
    int pushesLeft(const Situation& situation);

    // It gets better with each CrateTable that it makes, and each costs more than the last.

    /// Nothing if none is left that fits in memory.
    std::optional<std::int64_t> entriesOfNextTable();
    void makeNextTable(const IsCancelled& isCancelled);
    std::int64_t bytesOfTables() const;
    /// How many of their entries one estimate reads.
    int lookUps() const;

private:
    /// A cell that Snake may have to go to, and the steps to it from everywhere.
    struct Stop {
        Cell cell;
        Grid<int> steps;
    };

    Subset c4InReach(const Situation& from, const Grid<bool>& ground) const;
    void measureWaysOver(const Grid<bool>& ground, const Situation& from);
    std::optional<Obstacle> obstacleIn(const Situation& from, Keenness keenness) const;
    CircuitBound& nextToGetATable();

    int tour(Cell from, Subset stops);
    int nearestC4(const Situation& situation) const;
    int tourWithC4(Cell from, Subset stops, int missing);

    const Board& m_board;
    Footing m_footing;
    Stop m_exit;
    std::vector<Stop> m_stops; ///< The keys, then the C4.
    Subset m_reachableC4;
    bool m_toursIncludeC4 = false;
    bool m_choosesC4 = false; ///< Whether it weighs which of the C4 to fetch.
    std::vector<int> m_tours; ///< By the stops left and the stop that the tour starts from; 0 until known.
    std::unordered_map<std::uint64_t, int> m_toursWithC4;
    std::vector<CircuitBound> m_circuits;
    std::optional<Obstacle> m_obstacle;
};

} // namespace puertas::snake
