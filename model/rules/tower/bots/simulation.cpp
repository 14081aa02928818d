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
    return raceBots(setup, {skillOf(levels[Mario]), skillOf(levels[Luigi])}, seed);
}

RaceState raceBots(const SetupPlan& setup, const PerPlayer<Skill>& skills, Seed seed)
{
    Bots bots(setup, {}, seed);
    for (const Player player : setup.players())
        bots.hire(player, skills[player], seed);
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

int percentWon(const std::function<SetupPlan(Seed)>& deal, const Skill& own, const Skill& other, int races,
               const IsCancelled& isCancelled)
{
    int halfPoints = 0;
    for (int race = 0; race < races && !isCancelled(); ++race) {
        const Player side = bothPlayers[race % 2];
        PerPlayer<Skill> skills{other, other};
        skills[side] = own;
        const std::optional<Outcome> outcome = raceBots(deal(race), skills, race).outcome;
        halfPoints += 1 + (outcome == victoryOf(side)) - (outcome == victoryOf(opponentOf(side)));
    }
    return int(std::lround(50.0 * halfPoints / races));
}

int percentWonBySkill(const TowerPlan& tower, int races, const IsCancelled& isCancelled)
{
    return percentWon(std::bind_front(dealAsDesigned<TowerPlan>, tower), skillOf(BotLevel::Hard),
                      skillOf(BotLevel::Normal), races, isCancelled);
}

int percentWonByTricks(const TowerPlan& tower, int races, const IsCancelled& isCancelled)
{
    Skill innocent = skillOf(BotLevel::Normal);
    innocent.cunning = {};
    return percentWon(std::bind_front(dealAsDesigned<TowerPlan>, tower), skillOf(BotLevel::Normal), innocent,
                      races, isCancelled);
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
