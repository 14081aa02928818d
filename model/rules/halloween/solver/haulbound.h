#pragma once

#include "model/rules/halloween/solver/houseprofits.h"
#include "model/rules/halloween/solver/takings.h"

namespace puertas::halloween {

/// A limit to the candy that is still to be had from any position.
///
/// Let each house pay a toll to the walker for every knock that it answers. A night's candy is then what the
/// houses give less what they pay, plus what the walkers are paid. No house makes more than if it chose its
/// own callers, and the walkers collect no more than on the best walks of their graphs, with the steps shared
/// as suits them. So the sum of those is a bound whatever the tolls are, and it is close when the tolls bring
/// the houses and the walkers to choose the same knocks.
class HaulBound {
public:
    /// What each party does by itself.
    struct Choices {
        std::vector<Knock> ofHouses;
        WalkGraph::Walk ofRolo;
        WalkGraph::Walk ofTito;
    };

    /// It holds until either graph learns.
    HaulBound(const StreetGraph& street, const WalkGraph& rolo, const WalkGraph& tito, Tolls tolls,
              int mostSteps);

    Worth from(const Position& position, int steps) const;
    Choices choicesFrom(const Position& position, int steps) const;
    std::size_t bytes() const;

private:
    struct Share {
        Worth takings = 0;
        int roloSteps = 0;
    };

    Share bestShare(const Position& position, int steps) const;

    const StreetGraph& m_street;
    const WalkGraph& m_roloGraph;
    const WalkGraph& m_titoGraph;
    Tolls m_tolls;
    Takings m_rolo;
    Takings m_tito;
    std::vector<HouseProfits> m_houses;
};

} // namespace puertas::halloween
