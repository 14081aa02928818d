#pragma once

#include "model/rules/halloween/solver/haulbound.h"

namespace puertas::halloween {

/// Makes the bounds of a street, and keeps what it has learnt toward close ones: the tolls that suit the
/// start, and what the walkers have to remember.
class Relaxation {
public:
    explicit Relaxation(const StreetGraph& street);

    /// Fits the tolls to the start, from which there is `candy` to be had at least. Meanwhile each walker
    /// learns, up to so many states, which spoils every bound made before.
    void tighten(int candy, int rounds, int mostStates, const IsCancelled& isCancelled);

    HaulBound bound() const { return boundWith(m_tolls, m_street.steps()); }
    /// With tolls of its own, fitted to show that a position does not get more than `candy`. It holds for any
    /// other position too, with as many steps or fewer.
    HaulBound boundFor(const Position& position, int steps, int candy, int rounds,
                       const IsCancelled& isCancelled) const;

    /// The moves and outcomes that are weighed to make one bound, which limits its time and its size.
    std::int64_t workOfABound(int steps) const;

private:
    HaulBound boundWith(const Tolls& tolls, int steps) const
    {
        return {m_street, m_rolo, m_tito, tolls, steps};
    }

    const StreetGraph& m_street;
    WalkGraph m_rolo;
    WalkGraph m_tito;
    Tolls m_tolls;
};

} // namespace puertas::halloween
