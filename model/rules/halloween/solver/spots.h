#pragma once

#include "model/rules/halloween/solver/streetgraph.h"

namespace puertas::halloween {

/// Where one walker can be, as far as his knocks go: a spot is a stop and the outfit worn there. It leaves
/// out each leg that is no quicker than two others, since to a walker who only collects tolls a stop more on
/// the way does no harm.
class Spots {
public:
    struct Hop {
        int to = 0;
        int steps = 0;
    };

    Spots(const StreetGraph& street, KidId walker);

    int count() const { return int(m_spots.size()); }
    int spotOf(const Position& position) const
    {
        return m_walker == KidId::Rolo ? numberOf(position.roloStop, 0)
                                       : numberOf(position.titoStop, position.outfit);
    }
    /// The one that is made on arriving.
    Knock knockAt(int spot) const { return m_spots[spot].knock; }
    /// The shortest first.
    const std::vector<Hop>& hopsFrom(int spot) const { return m_spots[spot].hops; }

private:
    struct Spot {
        int stop = 0;
        int outfit = 0;
        Knock knock = noKnock;
        std::vector<Hop> hops = {};
    };

    int numberOf(int stop, int outfit) const { return m_numbers[stop][outfit]; }
    int add(const StreetGraph& street, int stop, int outfit);
    void dropNeedlessHops();

    KidId m_walker;
    std::vector<Spot> m_spots;
    std::vector<std::vector<int>> m_numbers; ///< By stop and outfit; -1 for what cannot be reached.
};

} // namespace puertas::halloween
