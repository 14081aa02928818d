#pragma once

#include "model/snake/solver/solver.h"

namespace puertas::snake {

/// Deals a map that has no errors. A map with a seed gets that deal, come what may. For any other, seeds
/// are tried, starting with the one given, until the deal can be won and is not trivial.
Result<Map> fairDeal(const Map& map, Seed firstSeed, const IsCancelled& isCancelled = neverCancelled);

/// How the deals of a map turn out, over a sample of seeds.
struct DealTally {
    int deals = 0;
    int winnable = 0;
    int unknown = 0;
    int lowestPar = 0;
    int highestPar = 0;
};

/// Tries seeds 0, 1, 2 and so on, and stops early after a few that the solver cannot settle.
DealTally tallyDeals(const Map& map, int deals, const IsCancelled& isCancelled = neverCancelled);

} // namespace puertas::snake
