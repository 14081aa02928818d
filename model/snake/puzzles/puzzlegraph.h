#pragma once

#include "model/snake/puzzles/idea.h"

namespace puertas::snake {

/// Every state of a small mission and every turn between two, so that what all its wins have in common takes
/// no further search. It estimates nothing and prunes nothing: its answers follow from the rules alone.
class PuzzleGraph {
public:
    struct Turn {
        int to;
        Move move;
        Cell cell; ///< Where it leaves Snake.
        bool isPush;
        std::uint16_t ideas; ///< A bit for each that happens in it, of those asked about.

        bool has(Idea idea) const { return ideas >> int(idea) & 1; }
    };
    using Win = std::vector<Turn>;

    /// How far it goes.
    enum class Extent { Whole, ToTheFirstWin };

    PuzzleGraph(const Board& board, const std::vector<Idea>& ideas, Extent extent = Extent::Whole);

    /// False if the mission has too many states to be a puzzle. It then has no wins.
    bool isComplete() const { return m_isComplete; }
    int states() const { return int(m_firstTurns.size()) - 1; }
    /// The shortest in which no turn is barred; empty if there is none.
    Win shortestWin(const std::function<bool(const Turn&)>& isBarred = nullptr) const;

private:
    static constexpr int won = -1;

    std::vector<Turn> m_turns;
    std::vector<int> m_firstTurns{0}; ///< Of each state, and then the end of the last one's.
    bool m_isComplete = false;
};

} // namespace puertas::snake
