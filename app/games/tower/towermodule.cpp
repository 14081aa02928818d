#include "app/games/tower/towermodule.h"

#include "app/games/tower/raceoptions.h"
#include "app/games/tower/raceplayback.h"
#include "app/games/tower/racesession.h"
#include "model/core/tr.h"
#include "model/tower/generator.h"
#include "model/tower/rerun.h"
#include "resources/drawing/towerpainting.h"
#include "resources/language/racewording.h"

namespace puertas::tower {
namespace {

/// A given tower is raced with the players and rules last chosen in the options, where it has no rules of its
/// own.
GameRequestPtr requestOn(TowerSource source, Seed seed, Services& services,
                         std::shared_ptr<const Recording> ghost = {})
{
    Match match = RaceOptions(services).match();
    match.source = std::move(source);
    match.seed = seed;
    match.ghost = std::move(ghost);
    return std::make_shared<RaceRequest>(match.ghost && match.ghost->setup.isSolo ? match.asTrial()
                                                                                  : match.asDesigned());
}

} // namespace

QString Module::title() const
{
    return Tr::tr("La Torre");
}

QString Module::tagline() const
{
    return Tr::tr("Una carrera de a dos hasta la puerta dorada.");
}

Tune Module::tuneFor(const Replay& replay) const
{
    constexpr std::array<double, hardestDifficulty> speeds{1, 1.16, 1.34};
    return {"tower", speeds[std::get<Recording>(replay).setup.tower.difficulty - 1]};
}

std::vector<Rule> Module::rules() const
{
    std::vector<Rule> rules{
        {{"door-leaf.png"},
         [] {
             return Tr::tr(
                 "Cada puerta te lleva a otra, y pocas bajan. Acordate de cuáles probaste, y espiá a tu rival.");
         }},
        {{"door-leaf-gold.png"},
         [] { return Tr::tr("Gana quien entra primero en la puerta dorada del último piso."); }},
        {{"draught-near-right.png"},
         [] {
             return Tr::tr(
                 "La antorcha de una puerta falsa apunta a la bajada. Tres llamas: es la de al lado.");
         }},
        {{"draught-middling-right.png"}, [] { return Tr::tr("Dos llamas: está a 2, 3 o 4 puertas."); }},
        {{"draught-far-right.png"},
         [] { return Tr::tr("Una llama: está a 5 o más. Tu rival también las ve."); }},
        {{"chalk-mario.png", "chalk-luigi.png"},
         [] {
             return Tr::tr("La tiza marca quién probó cada puerta: la cruz es de Mario, y el aro, de Luigi.");
         }},
        {{"item-random.png"},
         [] { return Tr::tr("Algunas puertas esconden ítems. Se usan en orden, y de a uno por vez."); }},
    };
    for (const Item item : itemNames.values()) {
        const Text line = [item] {
            //: An item's name, and the sentence that says what it does.
            return Tr::tr("%1: %2").arg(displayName(item), explanation(item));
        };
        rules.push_back({{spriteOf(item)}, line});
    }
    return rules;
}

Replay Module::demo() const
{
    constexpr Seed seed = 4;
    Setup setup =
        dealRace(std::get<Tower>(findCampaignLevel(builtInRecordKeyOf("corriente"))->load()), seed, false);
    setup.hasClues = true;
    Race race(setup);
    Bots bots(setup, {BotLevel::Normal, BotLevel::Normal}, seed);
    while (!race.isOver()) {
        bots.play(race.state(), std::bind_front(&Race::apply, &race));
        race.tick();
    }
    return race.recording();
}

Options* Module::createOptions(Services& services) const
{
    return new RaceOptions(services);
}

PlaybackMaker Module::load(const Replay& replay, const IsCancelled& isCancelled) const
{
    return RacePlayback::load(std::get<Recording>(replay), isCancelled);
}

GameRequestPtr Module::quickStart(const QuickStart& request) const
{
    return std::make_shared<RaceRequest>(
        Match{Generated{request.difficulty}, request.seed.value_or(freshSeed())});
}

GameRequestPtr Module::resume(const SavedGame& saved) const
{
    return std::make_shared<RaceRequest>(
        Match::fromJson(saved.context, std::get<Recording>(saved.replay).setup));
}

GameRequestPtr Module::requestFor(const Level& level, Seed seed, Services& services) const
{
    return requestOn(std::get<Tower>(level), seed, services);
}

GameRequestPtr Module::requestFor(const CampaignLevel& level, Services& services) const
{
    return requestOn(level, freshSeed(), services);
}

Standing Module::standingFor(const std::optional<Record>& best) const
{
    return {best ? clockText(best->time) : Tr::tr("Sin récord"), {}};
}

SavedGameSummary Module::summarise(const SavedGame& saved) const
{
    const auto& recording = std::get<Recording>(saved.replay);
    return {[this, name = recording.setup.tower.info.name] { return name.isEmpty() ? title() : name; },
            [ticks = recording.ticks] { return clockText(ticks); }};
}

GameRequestPtr Module::requestToBeat(const Replay& run, Services& services) const
{
    const auto ghost = std::make_shared<Recording>(std::get<Recording>(run));
    ghost->ticks = rerun(*ghost, startOf(ghost->setup), ghost->ticks).tick;
    return requestOn(ghost->setup.tower, freshSeed(), services, ghost);
}

QString Module::lengthText(int steps) const
{
    return clockText(steps);
}

} // namespace puertas::tower
