#pragma once

#include "model/rules/halloween/solver/besthaul.h"
#include "model/rules/halloween/solver/position.h"
#include "model/rules/halloween/solver/stops.h"

namespace puertas::halloween {

/// The number of a house and a kind of caller.
using Knock = std::uint16_t;
inline constexpr Knock noKnock = 0;

/// The rest of a night with the rules worked out beforehand, so that a search only looks them up. An outfit
/// is a pair of costumes that the siblings can come to wear, and outfit 0 is what they have on.
class StreetGraph {
public:
    StreetGraph(const StreetPlan& street, const StreetState& from, Party party);

    int steps() const { return m_steps; }
    Position start() const;
    const Stops& stopsOf(KidId walker) const { return walker == KidId::Rolo ? m_rolo : m_tito; }
    const std::vector<HouseGraph>& houses() const { return m_houses; }

    int outfitCount() const { return int(m_outfits.size()); }
    int outfitOnArrival(KidId walker, int stop, int outfit) const
    {
        return walker == KidId::Rolo ? outfit : m_outfitsOnArrival[stop * outfitCount() + outfit];
    }

    /// With `noKnock`.
    int knockCount() const { return int(m_knocks.size()); }
    /// Those of a house follow in the order of its kinds.
    Knock firstKnockAt(int house) const { return m_firstKnocks[house]; }
    Knock knockAt(KidId walker, int stop, int outfit) const;
    bool isAnswered(Knock knock, const Position& position) const
    {
        return outcomeOf(knock, position).isAnswered;
    }

    /// Takes a walker to a stop, and returns the candy that it brings.
    int arrive(Position& position, KidId walker, int stop) const;

private:
    struct KnockParts {
        int house = 0;
        int kind = 0;
    };

    HouseGraph::Outcome outcomeOf(Knock knock, const Position& position) const
    {
        const auto [house, kind] = m_knocks[knock];
        return m_houses[house].outcomesAt(position.houses[house])[kind];
    }

    int m_steps;
    Stops m_rolo;
    Stops m_tito;
    std::vector<Costumes> m_outfits;
    std::vector<int> m_outfitsOnArrival;
    std::vector<HouseGraph> m_houses;
    std::vector<Knock> m_firstKnocks;
    std::vector<KnockParts> m_knocks = {KnockParts()};
};

} // namespace puertas::halloween
