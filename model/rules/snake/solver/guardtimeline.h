#pragma once

#include "model/rules/snake/board.h"

#include <deque>
#include <unordered_map>

namespace puertas::snake {

/// Works out each arrangement of the guards once, and numbers it, so that a search state is just a
/// Situation and a number. Without Metal Gear or props the arrangements form one line; patrols alone close it
/// into a loop, which is what lets a search prove that it has seen everything.
class GuardTimeline {
public:
    using Id = int;
    static constexpr Id first = 0;

    GuardTimeline(const Board& board, const State& from);

    const Guards& guards(Id id) const { return m_moments[id].guards; }
    /// On a board without props, where only Metal Gear can get in their way.
    Id next(Id id, std::optional<Cell> metalGear);
    /// On any other, the caller moves the guards, from this plan.
    Guards plan(Id id, const Situation& situation) const;
    Id next(Id id, Guards moved);

    /// An upper bound on the memory held. It does not ask the platform, so it is the same everywhere.
    std::int64_t bytes() const;

private:
    struct Moment {
        int turn; ///< Always 0 unless someone wanders: only then does the turn affect the guards.
        Guards guards;
        std::optional<Id> undisturbedNext;
    };

    Id number(int turn, Guards guards);

    const Board& m_board;
    bool m_turnMatters;
    std::deque<Moment> m_moments;
    std::unordered_multimap<std::uint64_t, Id> m_byHash;
};

} // namespace puertas::snake
