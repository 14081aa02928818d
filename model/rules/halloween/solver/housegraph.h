#pragma once

#include "model/rules/halloween/visit.h"

#include <span>
#include <tuple>

namespace puertas::halloween {

/// Who knocks, and what the siblings wear then.
struct Caller {
    KidId kid = {};
    Costumes worn = {};
};

/// All that can become of one house, and the candy that it gives on the way. States with the same future are
/// one state, and callers whom it always treats alike are of one kind. A knock that is answered leads to a
/// state with a lower number, and a kind that goes unanswered is never answered again.
class HouseGraph {
public:
    /// Whom a house has seen settles all but its candy, so it has at most 512 times about 100 states.
    using State = std::uint16_t;

    struct Outcome {
        State next = 0; ///< If it is answered.
        std::uint8_t candy = 0;
        bool isAnswered = false;

        bool operator==(const Outcome&) const = default;
        bool operator<(const Outcome& other) const
        {
            return std::tie(next, candy, isAnswered) < std::tie(other.next, other.candy, other.isAnswered);
        }
    };

    HouseGraph(const HouseSpec& house, const HouseState& start, std::span<const Caller> callers);

    int stateCount() const { return int(m_outcomes.size() / m_kindCount); }
    State start() const { return m_start; }
    int kindCount() const { return int(m_kindCount); }
    int kindOf(int caller) const { return m_kinds[caller]; }
    /// For each kind of caller.
    std::span<const Outcome> outcomesAt(State state) const
    {
        return {&m_outcomes[state * m_kindCount], m_kindCount};
    }

private:
    State m_start = 0;
    std::size_t m_kindCount = 0;
    std::vector<int> m_kinds;
    std::vector<Outcome> m_outcomes;
};

} // namespace puertas::halloween
