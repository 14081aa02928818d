#pragma once

#include "model/rules/snake/solver/distances.h"

namespace puertas::snake {

/// A lower bound on the pushes that a circuit takes, where its gates stand between Snake and a goal.
///
/// Before he or a crate first enters one of them, every plate has to be borne down at once. So crates are
/// matched to plates, by the pushes that each would need alone. A crate in a dead corner, or frozen by
/// others, serves only where it is. Crates may be left over, any enemy may stand in for one, and so may Snake
/// on a plate beside a gate.
class CircuitBound {
public:
    /// `passable` is wherever Snake might ever stand.
    CircuitBound(const Board& board, const Circuit& circuit, const Grid<bool>& passable);

    /// `never` if the plates can no longer all be borne down.
    int pushesLeft(const Situation& situation);

private:
    /// Matching doubles in cost with each plate, and leaving some out only weakens the bound.
    static constexpr int mostMatchedPlates = 8;

    bool isInTheWay(const Situation& situation) const;
    Subset frozenAmong(const Crates& crates) const;
    int match(const Crates& crates) const;

    const Board& m_board;
    const Circuit& m_circuit;
    const Grid<bool>& m_passable;
    Grid<std::uint32_t>
        m_goalsCutOff; ///< From each cell, by the gates: a bit for each key, and then the exit's.
    std::vector<Grid<int>> m_pushesToPlate;
    std::uint32_t m_platesForSnake = 0;
    int m_enemies;
    /// By the crates' hash, each in place of the one before. Most steps push nothing, and ask about the same
    /// crates.
    std::vector<std::pair<Crates, std::optional<int>>> m_recent{4096};
};

} // namespace puertas::snake
