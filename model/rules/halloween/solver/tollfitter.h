#pragma once

#include "model/rules/halloween/solver/haulbound.h"

#include <limits>

namespace puertas::halloween {

/// Seeks the tolls that give the least bound, by subgradient descent. Each round raises the toll of a knock
/// that its house chose and no walker made, and lowers that of one made more often than chosen. A change
/// keeps part of the last one's direction, which damps zigzags. Its size is Polyak's, in proportion to how
/// far the bound is from its aim, and dwindles as the rounds run out.
class TollFitter {
public:
    /// The aim is a guess at how low the bound can get.
    TollFitter(const Tolls& first, Worth aim, int rounds);

    bool isDone() const { return m_roundsLeft == 0; }
    /// To be tried next.
    const Tolls& tolls() const { return m_tolls; }
    const Tolls& bestTolls() const { return m_bestTolls; }
    /// Takes what came of trying them.
    void adjust(Worth bound, const HaulBound::Choices& choices);

private:
    void steer(const HaulBound::Choices& choices);

    Worth m_aim;
    int m_rounds;
    int m_roundsLeft;
    Tolls m_tolls;
    Tolls m_bestTolls;
    Worth m_leastBound = std::numeric_limits<Worth>::max();
    std::vector<std::int64_t> m_direction; ///< For each knock, in fixed point.
};

} // namespace puertas::halloween
