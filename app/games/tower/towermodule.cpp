#include "app/games/tower/towermodule.h"

#include "app/games/tower/racemodes.h"
#include "app/games/tower/raceplayback.h"
#include "app/games/tower/racesession.h"
#include "app/games/tower/stonetheme.h"
#include "model/core/tr.h"
#include "model/rules/tower/tick.h"
#include "model/tower/generator.h"
#include "resources/drawing/towerpainting.h"
#include "resources/language/racewording.h"

namespace puertas::tower {
namespace {

class TowerModule final : public GameModule {
public:
    QString title() const override { return displayName(Game::Tower); }
    QString tagline() const override { return Tr::tr("Una carrera de a dos hasta la puerta dorada."); }
    QString hero() const override { return "mario-front.png"; }
    const Theme& theme() const override { return stoneTheme; }
    QString untitledLevel() const override { return title(); }
    QString nextLevelCaption() const override { return Tr::tr("Próxima torre"); }
    void offerModes(Options& options) const override { offerRaceModes(options); }
    std::vector<DailySeries> dailies() const override { return {dailyTowers()}; }

    Tune tuneFor(const Replay& replay) const override
    {
        constexpr std::array<double, hardestDifficulty> speeds{1, 1.16, 1.34};
        return {"tower", speeds[std::get<Recording>(replay).setup.tower.difficulty - 1]};
    }

    std::vector<Rule> rules() const override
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
            {{"chalk-down-mario.png", "chalk-luigi.png"},
             [] {
                 return Tr::tr(
                     "La tiza marca quién probó cada puerta: con una flecha si baja, y con una cruz si no.");
             }},
            {{"item-random.png"},
             [] { return Tr::tr("Algunas puertas esconden ítems. Se usan en orden, y de a uno por vez."); }},
        };
        for (const Item item : itemNames.values()) {
            const Text line = [item] {
                //: %1 is an option, item, racer or place; %2 is its value, or what is said about it.
                return Tr::tr("%1: %2").arg(displayName(item), explanation(item));
            };
            rules.push_back({{spriteOf(item)}, line});
        }
        rules.push_back(
            {{"trick.png"}, [] {
                 return Tr::tr(
                     "En algunas torres hay trampas. Cuando ves esta señal, usá tu tecla de trampa.");
             }});
        for (const Trick trick : trickNames.values())
            rules.push_back({{spriteOf(trick)}, [trick] { return explanation(trick); }});
        rules.push_back({{"tower-key.png", spriteOf(Fitting::Padlock)}, []() -> QString {
                             return explanation(Fitting::Key) + ' ' + explanation(Fitting::Padlock);
                         }});
        return rules;
    }

    Replay demo() const override
    {
        constexpr Seed seed = 4;
        Setup setup = dealRace(std::get<Tower>(findCampaignLevel(builtInRecordKeyOf("corriente"))->load()),
                               seed, false);
        setup.hasClues = true;
        Race race(setup);
        Bots bots(setup, {BotLevel::Normal, BotLevel::Normal}, seed);
        while (!race.isOver()) {
            bots.play(race.state(), std::bind_front(&Race::apply, &race));
            race.tick();
        }
        return race.recording();
    }

    Standing standingFor(const std::optional<Record>& best) const override
    {
        return {best ? clockText(best->time) : Tr::tr("Sin récord"), {}};
    }

    Challenge quickStart(const QuickStart& request) const override
    {
        return {Game::Tower, generatedTowers(request.difficulty), request.seed.value_or(freshSeed())};
    }

    std::vector<Source> sourcesLike(const Replay& played, QDate day) const override
    {
        return generatedRaces(std::get<Recording>(played).setup.tower.difficulty, day);
    }

    QJsonObject termsFor(const Challenge& challenge, const Settings& settings) const override
    {
        const Rules& rules = std::get<Tower>(*challenge.drawnLevel()).rules;
        if (const auto* ghost = challenge.ghostAs<Recording>(); ghost && ghost->setup.isSolo)
            return Match::trial(rules).toTerms();
        return (challenge.campaignLevel() ? usualMatch() : matchChosenIn(settings)).under(rules).toTerms();
    }

    Result<Replay> deal(const Challenge& challenge, const IsCancelled&) const override
    {
        return Replay(Recording{setupOf(challenge), 0, {}});
    }

    SessionMaker catchUp(const Attempt& attempt, const IsCancelled& isCancelled) const override
    {
        return RaceSession::catchUp(attempt, isCancelled);
    }

    PlaybackMaker load(const Replay& replay, const IsCancelled& isCancelled) const override
    {
        return RacePlayback::load(std::get<Recording>(replay), isCancelled);
    }

    Text progressOf(const Replay& replay) const override
    {
        return [ticks = std::get<Recording>(replay).ticks] { return clockText(ticks); };
    }
};

} // namespace

const GameModule& gameModule()
{
    static const TowerModule module;
    return module;
}

} // namespace puertas::tower
