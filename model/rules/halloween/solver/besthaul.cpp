#include "model/rules/halloween/solver/besthaul.h"

#include "model/rules/halloween/solver/sweep.h"

namespace puertas::halloween {

namespace {

/// Tightening the bound, and then a sweep.
struct HaulStage {
    int rounds = 0;
    int walkStates = 0;
    Sweep::Budget sweep;
};

/// The early stages settle small streets, and find hauls that prune the later ones. The longer the night, the
/// less there is for each step, which keeps time and memory within bounds.
std::array<HaulStage, 4> haulStagesFor(const StreetGraph& street)
{
    constexpr int mostPositions = 800'000;
    constexpr int mostLegs = 4'000'000;  // Where there is no proof to be had.
    constexpr int mostTakings = 200'000; // In one walker's table.
    constexpr std::int64_t mostWork = 400'000'000;

    const auto legsOf = [&](KidId walker) { return int(street.stopsOf(walker)[0].legs.size()); };
    const int legs = 1 + legsOf(KidId::Rolo) + legsOf(KidId::Tito);
    const int width = mostPositions / std::max(street.steps(), 30);
    const int beam = std::min(width, mostLegs / legs / std::max(street.steps(), 30));
    const int states = mostTakings / std::max(street.steps(), 50);
    const Sweep::Budget glance{.width = 8, .unprovedWidth = 8};
    const Sweep::Budget narrow{.width = width / 50, .unprovedWidth = beam / 30};
    const Sweep::Budget wide{
        .width = width / 15, .unprovedWidth = beam / 8, .crowd = 300, .work = mostWork / 4};
    const Sweep::Budget widest{.width = width, .unprovedWidth = beam, .crowd = 1000, .work = mostWork};
    return {{{0, 0, glance}, {30, states / 6, narrow}, {80, states / 2, wide}, {150, states, widest}}};
}

} // namespace

Haul bestHaul(const StreetPlan& street, const StreetState& from, const IsCancelled& isCancelled, Party party)
{
    const StreetGraph graph(street, from, party);
    Relaxation relaxation(graph);
    Haul best;
    for (const HaulStage& stage : haulStagesFor(graph)) {
        relaxation.tighten(best.candy, stage.rounds, stage.walkStates, isCancelled);
        best = Sweep(graph, relaxation, stage.sweep, best).run(isCancelled);
        if (best.isProved || isCancelled())
            break;
    }
    best.candy += from.haul();
    return best;
}

StreetHint hintAfter(const StreetPlan& street, const Steps& taken, const Haul& best,
                     const IsCancelled& isCancelled)
{
    // Without proof, a step back might throw away a better night than the one that was found.
    if (!best.isProved)
        if (const Haul onward = bestHaul(street, after(street, StreetState(street), taken), isCancelled);
            !onward.steps.empty())
            return {0, onward.steps.front()};

    // No step brings the best back within reach once it is out, so the last good position is found by
    // halving.
    int good = int(std::ranges::mismatch(taken, best.steps).in1 - taken.begin());
    int bad = int(taken.size()) + 1;
    Step next = best.steps[good];
    for (int tried = bad - 1; bad - good > 1; tried = (good + bad) / 2) {
        const Haul haul = bestHaul(
            street, after(street, StreetState(street), {taken.begin(), taken.begin() + tried}), isCancelled);
        if (haul.candy < best.candy || haul.steps.empty()) {
            bad = tried;
        } else {
            good = tried;
            next = haul.steps.front();
        }
    }
    return {int(taken.size()) - good, next};
}

} // namespace puertas::halloween
