#include "app/games/tower/racemodes.h"

#include "app/session/options.h"
#include "app/session/services.h"
#include "app/widgets/chooser.h"
#include "app/widgets/fields.h"
#include "model/core/tr.h"
#include "model/tower/generator.h"
#include "resources/language/racewording.h"

namespace puertas::tower {
namespace {

// Each is a place in its chooser.
constexpr int lastDriver = int(botLevelNames.values().size());
const PerPlayer<Setting> driverSettings{
    {{"tower/marioDriver", 0, 0, lastDriver}, {"tower/luigiDriver", int(usualRival), 0, lastDriver}}};
const Setting bestOfSetting{"tower/bestOf", 0, 0, 2};
const Setting itemsSetting{"tower/startingItems", 1, 0, 2};
enum RuleSet { ClassicRules, WithClues, WithTricks };
const Setting rulesSetting{"tower/clues", WithTricks, ClassicRules, WithTricks};

Generator towersWithTricks(int difficulty)
{
    return {
        QString("tricks/%1").arg(difficulty), [](Seed) { return Tr::tr("La Torre, con trampas"); },
        [difficulty](Seed seed, const IsCancelled&) { return generateTowerWithTricks(difficulty, seed); }};
}

Match matchFrom(const std::function<int(const Setting&)>& valueOf)
{
    Match match{.series = {2 * valueOf(bestOfSetting) + 1},
                .hasStartingItems = valueOf(itemsSetting) > 0,
                .hasSameItems = valueOf(itemsSetting) == 2,
                .hasClues = valueOf(rulesSetting) != ClassicRules};
    for (const Player player : bothPlayers)
        if (const int driver = valueOf(driverSettings[player]); driver > 0)
            match.bots[player] = BotLevel(driver - 1);
    return match;
}

std::vector<QWidget*> addMatchFields(Options& options)
{
    //: A choice of who controls a racer: a human, rather than a bot.
    std::vector<Text> drivers{[] { return Tr::tr("Persona"); }};
    for (const BotLevel level : botLevelNames.values())
        drivers.emplace_back([level] { return displayName(level); });
    return {options.addChooser(
                driverSettings[Mario], [] { return displayName(Mario); }, drivers),
            options.addChooser(
                driverSettings[Luigi], [] { return displayName(Luigi); }, drivers),
            //: The caption of a choice of how many races to run: one, or the best of 3 or 5.
            options.addChooser(bestOfSetting, [] { return Tr::tr("Carreras"); },
                               //: A choice under "Races": a single race, not a series.
                               {[] { return Tr::tr("Una sola"); }, [] { return Tr::tr("Al mejor de 3"); },
                                [] { return Tr::tr("Al mejor de 5"); }}),
            options.addChooser(itemsSetting, [] { return Tr::tr("Ítems iniciales"); },
                               //: A choice that turns off a rule of a race, such as starting items.
                               {[] { return Tr::tr("No"); },
                                //: A choice that turns on a rule of a race, such as starting items.
                                [] { return Tr::tr("Sí"); }, [] { return Tr::tr("Iguales para los dos"); }}),
            options.addChooser(rulesSetting, [] { return Tr::tr("Reglas"); },
                               //: A choice under "Rules"; it describes the rules, those of the original
                               //: game.
                               {[] { return Tr::tr("Clásicas"); }, [] { return Tr::tr("Corriente y tiza"); },
                                //: A choice under "Rules": racers can slam doors, pull levers and shove.
                                //: Not cheats.
                                [] { return Tr::tr("Con trampas"); }})};
}

} // namespace

Generator generatedTowers(int difficulty)
{
    //: The name of one of the three games, a race down a tower full of doors.
    return {QString("tower/%1").arg(difficulty), [](Seed) { return Tr::tr("La Torre"); },
            [difficulty](Seed seed, const IsCancelled&) { return generateTower(difficulty, seed); }};
}

DailySeries dailyTowers()
{
    return {"daily-tower", [] { return Tr::tr("Torre del día"); },
            //: The title of a daily tower. %1 is its date, in short form.
            [] { return Tr::tr("Torre del %1"); }, "door-leaf-gold.png",
            [](int difficulty, Seed seed, const IsCancelled&) { return generateTower(difficulty, seed); },
            Match::trial().toTerms()};
}

std::vector<Source> generatedRaces(int difficulty, QDate day)
{
    return {generatedTowers(difficulty), towersWithTricks(difficulty), Daily{dailyTowers(), day}};
}

Match usualMatch()
{
    return matchFrom(&Setting::initial);
}

Match matchChosenIn(const Settings& settings)
{
    return matchFrom(std::bind_front(&Settings::value, &settings));
}

void offerRaceModes(Options& options)
{
    const Services& services = options.services();
    //: A choice under "Tower": a generated tower, rather than one of the campaign's.
    std::vector<Text> towers{[] { return Tr::tr("Al azar"); }};
    // Alone, there is nobody to play a trick on.
    std::vector<CampaignLevel> plainTowers = campaignOf(Game::Tower);
    std::erase_if(plainTowers, [](const CampaignLevel& level) {
        return std::get<Tower>(level.entry().level()).hasTricks();
    });
    for (const CampaignLevel& level : plainTowers)
        towers.emplace_back([level] { return level.name(); });
    Chooser* trialTower = options.addChooser(
        {"tower/trial", 0, 0, int(towers.size()) - 1}, [] { return Tr::tr("Torre"); }, towers);
    Chooser* difficulty = options.addChooser(
        {"tower/difficulty", 0, 0, hardestDifficulty - 1}, [] { return Tr::tr("Dificultad"); },
        //: A choice under "Difficulty". The doors are those of each floor.
        {[] { return Tr::tr("Fácil: 6 puertas"); }, [] { return Tr::tr("Media: 10 o 12"); },
         [] { return Tr::tr("Difícil: 16 o 18"); }});
    std::vector<QWidget*> raceFields = addMatchFields(options);
    QWidget* seed = options.seedField();
    raceFields.insert(raceFields.end(), {difficulty, seed});

    const auto generated = [&options, difficulty](const Match& match) {
        const bool hasTricks =
            !match.isTrial && options.services().settings.value(rulesSetting) == WithTricks;
        return Challenge{Game::Tower,
                         (hasTricks ? towersWithTricks : generatedTowers)(difficulty->index() + 1),
                         options.seed(), match.toTerms()};
    };
    const auto race = [generated, &services] { return generated(matchChosenIn(services.settings)); };
    const auto trial = [generated, trialTower, plainTowers] {
        if (trialTower->index() == 0)
            return generated(Match::trial());
        const CampaignLevel& level = plainTowers[trialTower->index() - 1];
        return Challenge{Game::Tower, level, 0,
                         Match::trial(std::get<Tower>(level.entry().level()).rules).toTerms()};
    };
    const auto trialFields = [=] {
        return trialTower->index() == 0 ? std::vector<QWidget*>{trialTower, difficulty, seed}
                                        : std::vector<QWidget*>{trialTower};
    };
    const auto record = [&services](const Challenge& chosen) {
        const std::optional<Record> best = services.progress.best(recordKeyOf(chosen, setupOf(chosen).tower));
        //: %1 is the player's best time on a tower, such as 0:42.5.
        return best ? Tr::tr("Récord: %1").arg(clockText(best->time)) : QString();
    };
    //: A mode of The Tower, in which two racers compete. A noun.
    options.offer(
        {{[] { return Tr::tr("Carrera"); }, "luigi-right-step.png",
          [] { return Tr::tr("De a dos o contra un bot. Con las reglas clásicas, es el juego original."); },
          always(raceFields), race, record},
         options.campaignMode(),
         //: A mode of The Tower: racing alone against the clock.
         {[] { return Tr::tr("Contrarreloj"); }, "stopwatch.png",
          [] { return Tr::tr("A solas, contra tu fantasma."); }, trialFields, trial, record},
         options.dailyMode(dailyTowers(),
                           [] { return Tr::tr("Contrarreloj, en la misma torre para todos."); })});
}

} // namespace puertas::tower
