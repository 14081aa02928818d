#pragma once

#include "model/rules/core/cancel.h"
#include "model/rules/core/smalllist.h"
#include "model/rules/snake/solver/distances.h"

#include <deque>

namespace puertas::snake {

/// What has to be so at the moment when a circuit's gates are first of use.
struct Opening {
    std::vector<Cell> plates;
    std::vector<Cell> thresholds; ///< Snake is on one of these.
    int enemies = 0;              ///< Each may stand in for a crate.
};

/// The fewest turns to an Opening, for every place of Snake and of a few crates, with all else out of their
/// way. The most over each such few of a situation's crates is a lower bound on its own turns.
///
/// It is filled backward from the openings, by pulling crates. So it knows of the walks between pushes, and
/// of every way in which those few can jam each other or shut Snake in: what it never reaches is lost.
class CrateTable {
public:
    static constexpr int mostCrates = 8;

    /// The ground of a table, which is cheap to work out and says what each size would cost.
    struct Layout {
        using Place = std::int16_t;
        static constexpr Place none = -1;

        /// `passable` is wherever Snake might stand, and `forCrates` wherever a crate might.
        Layout(const Board& board, const Grid<bool>& passable, const Grid<bool>& forCrates);

        /// Of a table of so many crates. Nothing if there can be none, or it would be slow to consult.
        std::optional<std::int64_t> entriesFor(int crates, int allCrates) const;

        std::vector<Cell> cells; ///< By place. Those that a crate can be on come first.
        int cratePlaces = 0;
        Grid<Place> places;
    };

    /// It is of no use if it was cancelled.
    CrateTable(const Board& board, Layout layout, const Opening& opening, int crates,
               const IsCancelled& isCancelled);

    int crates() const { return m_crates; }
    /// How many entries one answer reads.
    int lookUps() const { return m_lookUps; }
    std::int64_t bytes() const { return std::ssize(m_turns) * std::int64_t(sizeof(Turns)); }
    /// `never` if there is no opening.
    int turnsLeft(const Situation& situation) const;

private:
    using Place = Layout::Place;
    using Turns = std::uint16_t;
    static constexpr Turns unreached = std::numeric_limits<Turns>::max();

    struct Position {
        std::array<Place, mostCrates> crates; ///< In rising order, and then the highest value.
        Place snake;

        bool hasCrateAt(Place place) const
        {
            bool has = false;
            for (const Place crate : crates) // With no early way out, it compiles to no branch.
                has |= crate == place;
            return has;
        }
        void moveCrate(Place from, Place to);
    };

    /// Of the entry for Snake at place 0. Those for his other places follow it.
    std::size_t rowOf(const Position& position) const;
    std::deque<Position> openings(const Opening& opening, int allCrates) const;
    void fill(const Board& board, std::deque<Position> frontier, const IsCancelled& isCancelled);
    int mostAmong(const SmallList<Place, limits::crates>& crates, int below, int wanted,
                  std::size_t entry) const;

    Layout m_layout;
    int m_crates;
    int m_lookUps;
    /// What the nth lowest crate adds to an entry's number, by its place: the combinatorial number system.
    std::array<std::vector<std::uint32_t>, mostCrates> m_offsets;
    std::vector<Turns> m_turns;
};

} // namespace puertas::snake
