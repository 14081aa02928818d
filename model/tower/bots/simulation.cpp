#include "model/tower/bots/simulation.h"

#include "model/tower/bots/bots.h"
#include "model/tower/generator.h"
#include "model/tower/tick.h"

namespace puertas::tower {

RaceState raceBots(const Setup& setup, PerPlayer<BotLevel> levels, Seed seed)
{
    Bots bots(setup.tower, {levels[Mario], levels[Luigi]}, seed);
    RaceState state = startOf(setup);
    while (!state.outcome && state.tick < limits::replayTicks) {
        bots.play(state, [&state](Player player, Action action) { intend(state, player, action); });
        runTick(setup.tower, state);
    }
    return state;
}

RaceSurvey surveyRaces(const Tower& tower, int races, const IsCancelled& isCancelled)
{
    RaceSurvey survey;
    std::vector<int> durations;
    for (; survey.races < races && !isCancelled(); ++survey.races) {
        const Seed seed = survey.races;
        const RaceState end = raceBots(dealRace(tower, seed, tower.rules.startingItems.value_or(true)),
                                       {BotLevel::Normal, BotLevel::Normal}, seed);
        durations.push_back(end.tick);
        for (const Player player : bothPlayers)
            survey.wins[player] += end.outcome == victoryOf(player);
    }
    std::ranges::sort(durations);
    survey.medianTicks = durations.empty() ? 0 : durations[durations.size() / 2];
    return survey;
}

} // namespace puertas::tower
