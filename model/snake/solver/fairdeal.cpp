#include "model/snake/solver/fairdeal.h"

#include "model/core/tr.h"
#include "model/snake/deal.h"

namespace puertas::snake {
namespace {

constexpr int dealAttempts = 64;
constexpr int shortestFairPar = 6;
/// Each unsettled deal has cost a whole budget.
constexpr int mostUnsettledDeals = 12;

} // namespace

Result<Map> fairDeal(const Map& map, Seed firstSeed, const IsCancelled& isCancelled)
{
    if (map.seed)
        return deal(map, *map.seed);

    const bool varies = dependsOnSeed(map);
    Result<Map> longest = Failure{Tr::tr("No se encontró un reparto de este mapa que se pueda ganar.")};
    int longestPar = 0;
    int unsettled = 0;
    Random seeds(firstSeed);
    for (int attempt = 0;
         attempt < (varies ? dealAttempts : 1) && unsettled < mostUnsettledDeals && !isCancelled();
         ++attempt) {
        Result<Map> dealt = deal(map, attempt == 0 ? firstSeed : seeds.seed());
        if (!dealt)
            return dealt;
        const Solution solution = solve(*dealt, isCancelled, Budget::Quick);
        // A map that chance plays no part in is the designer's own, so it is only refused on proof.
        if (solution.par() >= shortestFairPar || (!varies && solution.verdict == Verdict::Unknown))
            return dealt;
        if (!varies && solution.obstacle)
            return Failure{describe(*solution.obstacle)};
        unsettled += solution.verdict == Verdict::Unknown;
        if (solution.par() > longestPar) {
            longestPar = solution.par();
            longest = dealt;
        }
    }
    return longest;
}

DealTally tallyDeals(const Map& map, int deals, const IsCancelled& isCancelled)
{
    DealTally tally;
    while (tally.deals < deals && tally.unknown < mostUnsettledDeals && !isCancelled()) {
        const Result<Map> dealt = deal(map, tally.deals++);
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
