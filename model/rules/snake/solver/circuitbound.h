#pragma once

#include "model/rules/snake/solver/cratetable.h"

namespace puertas::snake {

/// Seeds are chosen with blunt bounds, which must never change: a sharper one alters what a search finds
/// within its budget. Puzzles are generated with the sharp count of pushes on a board without enemies, so
/// that is fixed too.
enum class Keenness { Blunt, Sharp };

/// Where Snake might ever stand.
struct Footing {
    Grid<bool> passable;
    Grid<bool> safe = {}; ///< Less where he would be captured at once, or is not to go.
};

/// Lower bounds on what a circuit takes, where its gates stand between Snake and a goal.
///
/// Before he or a crate first enters one of them, every plate has to be borne down at once. So crates are
/// matched to plates, by the pushes that each would need alone. A crate in a dead corner, or frozen by
/// others, serves only where it is. Crates may be left over, an enemy that can come to a plate may stand in
/// for one, and so may Snake on a plate beside a gate.
class CircuitBound {
public:
    CircuitBound(const Board& board, const Circuit& circuit, const Footing& footing,
                 const Grid<int>& stepsToExit, Keenness keenness);

    /// It begins with no table, and each that it makes has one crate more. Nothing if there is no next.
    std::optional<std::int64_t> entriesOfNextTable() const;
    void makeNextTable(const IsCancelled& isCancelled);
    const std::optional<CrateTable>& table() const { return m_table; }

    /// `never` if the plates can no longer all be borne down.
    int pushesLeft(const Situation& situation);
    /// Likewise, of the turns to the exit.
    int turnsLeft(const Situation& situation);

private:
    bool mayPushFrom(Cell crate, Direction way) const;
    void findThresholds(Keenness keenness);
    int spareCrates() const;
    Grid<bool> groundForCrates() const;
    int cratesInNextTable() const;
    bool isInTheWay(const Situation& situation) const;
    Subset frozenAmong(const Crates& crates) const;
    int match(const Crates& crates) const;

    const Board& m_board;
    const Grid<bool>& m_passable; ///< Of the footing, which must outlive it.
    const Grid<bool>& m_safe;
    int m_allCrates;
    Opening m_opening;
    /// From each cell, by the gates: a bit for each key, and then the exit's.
    Grid<std::uint32_t> m_goalsCutOff;
    std::vector<Cell> m_gates; ///< Those that a crate can hold open to some purpose.
    std::vector<Grid<int>> m_pushesToPlate;
    std::uint32_t m_platesForSnake = 0;
    int m_stepsFromThreshold = never;
    std::optional<CrateTable::Layout> m_layout;
    std::optional<CrateTable> m_table;
    /// By the crates' hash, each in place of the one before. Most steps push nothing, and ask about the same
    /// crates.
    std::vector<std::pair<Crates, std::optional<int>>> m_recent{1024};
};

} // namespace puertas::snake
