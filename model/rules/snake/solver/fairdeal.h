#pragma once

#include "model/rules/snake/solver/solver.h"

namespace puertas::snake {

/// A deal that is won sooner is trivial.
inline constexpr int shortestFairPar = 6;

struct FairSeed {
    std::optional<Seed> seed;
    std::optional<Obstacle> obstacle =
        {}; ///< Why there is none, if chance plays no part and the reason is simple.
};

/// For a map that has no errors. One with a seed gets that, come what may. For any other, seeds are tried,
/// starting with the one given, until the deal can be won and is not trivial.
FairSeed findFairSeed(const MapPlan& map, Seed firstSeed, const IsCancelled& isCancelled = neverCancelled);

/// How the deals of a map turn out, over a sample of seeds.
struct DealTally {
    int deals = 0;
    int winnable = 0;
    int unknown = 0;
    int lowestPar = 0;
    int highestPar = 0;
};

/// Tries seeds 0, 1, 2 and so on, and stops early after a few that the solver cannot settle.
DealTally tallyDeals(const MapPlan& map, int deals, const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::snake
