#include "model/rules/tower/bots/simulation.h"

#include "model/rules/tower/route.h"
#include "model/rules/tower/tick.h"

namespace puertas::tower {

namespace {

int medianOf(std::vector<int> values)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

} // namespace

RaceState raceBots(const SetupPlan& setup, PerPlayer<BotLevel> levels, Seed seed)
{
    Bots bots(setup, {levels[Mario], setup.isSolo ? std::nullopt : std::optional(levels[Luigi])}, seed);
    RaceState state = startOf(setup);
    while (!state.outcome && state.tick < limits::replayTicks) {
        bots.play(state, [&state](Player player, Action action) { intend(state, player, action); });
        runTick(setup.tower, state);
    }
    return state;
}

RaceTally tallyRaces(const TowerPlan& tower, int races, const IsCancelled& isCancelled)
{
    RaceTally tally;
    std::vector<int> durations;
    for (; tally.races < races && !isCancelled(); ++tally.races) {
        const Seed seed = tally.races;
        const RaceState end =
            raceBots(dealAsDesigned(tower, seed), {BotLevel::Normal, BotLevel::Normal}, seed);
        durations.push_back(end.tick);
        for (const Player player : bothPlayers)
            tally.wins[player] += end.outcome == victoryOf(player);
    }
    tally.medianTicks = medianOf(durations);
    return tally;
}

int percentWonBySkill(const TowerPlan& tower, int races, const IsCancelled& isCancelled)
{
    int halfPoints = 0;
    for (int race = 0; race < races && !isCancelled(); ++race) {
        const Player side = bothPlayers[race % 2];
        PerPlayer<BotLevel> levels{BotLevel::Normal, BotLevel::Normal};
        levels[side] = BotLevel::Hard;
        const std::optional<Outcome> outcome = raceBots(dealAsDesigned(tower, race), levels, race).outcome;
        halfPoints += 1 + (outcome == victoryOf(side)) - (outcome == victoryOf(opponentOf(side)));
    }
    return int(std::lround(50.0 * halfPoints / races));
}

Medals medalsFor(const SetupPlan& solo, const IsCancelled& isCancelled)
{
    const auto usualTimeOf = [&](BotLevel level) {
        constexpr Seed runs = 31;
        std::vector<int> times;
        for (Seed seed = 0; seed < runs && !isCancelled(); ++seed)
            times.push_back(raceBots(solo, {level, level}, seed).tick);
        return medianOf(times);
    };
    const int silver = usualTimeOf(BotLevel::Hard);
    return {{std::max(silver, usualTimeOf(BotLevel::Normal)), silver,
             std::min(silver, (silver + fastestRoute(solo.tower, Mario).ticks) / 2)}};
}

} // namespace puertas::tower
