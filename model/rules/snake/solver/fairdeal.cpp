#include "model/rules/snake/solver/fairdeal.h"

#include "model/rules/snake/deal.h"

namespace puertas::snake {
namespace {

constexpr int dealAttempts = 64;
/// Each unsettled deal has cost a whole budget.
constexpr int mostUnsettledDeals = 12;

} // namespace

FairSeed findFairSeed(const MapPlan& map, Seed firstSeed, const IsCancelled& isCancelled)
{
    if (map.seed)
        return {map.seed};

    const bool varies = dependsOnSeed(map);
    FairSeed longest;
    int longestPar = 0;
    int unsettled = 0;
    Random seeds(firstSeed);
    for (int attempt = 0;
         attempt < (varies ? dealAttempts : 1) && unsettled < mostUnsettledDeals && !isCancelled();
         ++attempt) {
        const Seed seed = attempt == 0 ? firstSeed : seeds.seed();
        const std::optional<MapPlan> dealt = dealPlan(map, seed);
        if (!dealt) // Then no seed does better.
            return {seed};
        const Solution solution = solve(*dealt, isCancelled, Budget::Quick);
        // A map that chance plays no part in is the designer's own, so it is only refused on proof.
        if (solution.par() >= shortestFairPar || (!varies && solution.verdict == Verdict::Unknown))
            return {seed};
        if (!varies && solution.obstacle)
            return {std::nullopt, solution.obstacle};
        unsettled += solution.verdict == Verdict::Unknown;
        if (solution.par() > longestPar) {
            longestPar = solution.par();
            longest = {seed};
        }
    }
    return longest;
}

DealTally tallyDeals(const MapPlan& map, int deals, const IsCancelled& isCancelled)
{
    DealTally tally;
    while (tally.deals < deals && tally.unknown < mostUnsettledDeals && !isCancelled()) {
        const std::optional<MapPlan> dealt = dealPlan(map, tally.deals++);
        if (!dealt)
            continue;
        const Solution solution = solve(*dealt, isCancelled, Budget::Quick);
        tally.unknown += solution.verdict == Verdict::Unknown;
        if (solution.isWinnable()) {
            tally.lowestPar =
                tally.winnable++ == 0 ? solution.par() : std::min(tally.lowestPar, solution.par());
            tally.highestPar = std::max(tally.highestPar, solution.par());
        }
    }
    return tally;
}

} // namespace puertas::snake
