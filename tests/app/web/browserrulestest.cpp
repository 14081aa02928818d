#include "model/halloween/outing.h"
#include "model/packs/campaign.h"
#include "model/packs/judging.h"
#include "model/rules/tower/bots/bot.h"
#include "model/rules/tower/route.h"
#include "model/rules/web/letters.h"
#include "model/snake/classics.h"
#include "model/snake/mission.h"
#include "model/tower/generator.h"
#include "model/tower/race.h"
#include "support/pagedriver.h"
#include "support/randommaps.h"
#include "support/randomstreets.h"

namespace puertas::test {

/// The rules in a real page, against those on the desktop.
class BrowserRulesTest : public QObject {
    Q_OBJECT

    static constexpr int countdownTicks = 3 * tower::ticksPerSecond;

    static QJsonValue jsonOf(Cell cell) { return QJsonArray{cell.x, cell.y}; }

    static void walkStreet(Page& page, const halloween::Steps& steps)
    {
        for (const halloween::Input& input : inputsOf(steps, halloween::KidId::Juanita))
            if (const auto* kid = std::get_if<halloween::KidId>(&input))
                page.press({*kid == halloween::KidId::Rolo ? "KeyR" : "KeyT"});
            else
                page.press({Page::arrowFor("urdl"[int(std::get<Direction>(input))])});
    }

    /// The next of its route or, where tricks may spoil that, any way down.
    static int doorToTake(const tower::Tower& tower, const std::vector<DoorRef>& route,
                          const QJsonValue& view)
    {
        const int floor = view["racers"][0]["floor"].toInt();
        const bool isPulled = view["floors"][floor]["isPulled"].toBool();
        if (!route.empty() && !tower.hasTricks())
            return route.front().door;
        int door = 0;
        while (!tower.door({floor, door}).gold &&
               !tower.leadsDown({floor, door}, tower::FloorSet().set(floor, isPulled)))
            ++door;
        return door;
    }

    /// Takes the fastest route by the keys, minding whatever the bot throws.
    static void race(Page& page, const tower::Tower& tower)
    {
        std::vector<DoorRef> route = fastestRoute(tower, tower::Mario).doors;
        for (QJsonValue view = page.wait(countdownTicks); view["outcome"].isNull();) {
            const QJsonValue mario = view["racers"][0];
            if (mario["isInside"].toBool()) {
                route.erase(route.begin(), route.begin() + (route.empty() ? 0 : 1));
                view = page.wait(tower::ticksInDoor);
                continue;
            }
            const DoorRef goal{mario["floor"].toInt(), doorToTake(tower, route, view)};
            const bool isInverted = mario["ticksUnder"][int(tower::Item::Invert)].toInt() > 0;
            const bool isThere = mario["door"] == goal.door;
            const bool isRight = (tower.door(goal).middle() > mario["x"].toInt()) != isInverted;
            page.press({isThere ? "KeyW" : isRight ? "KeyD" : "KeyA"});
            view = page.wait(isThere ? 1 : tower::ticksPerStep);
        }
    }

private slots:
    void initTestCase() { PUERTAS_NEEDS_BROWSER(); }

    void everyMissionsSolutionWins()
    {
        Page page;
        page.stopTheClock();
        page.open(pageOf(Campaign::builtIn(Game::Snake)->pack()));
        for (const CampaignLevel& level : campaignOf(Game::Snake)) {
            page.goTo(level.index + 1);
            const auto seed = Seed(page.evaluate("shownScreen.game.saved().seed").toInteger());
            const snake::Solution best = solve(*deal(std::get<snake::Map>(level.load()), seed));
            page.walk(toText(best.moves));
            QVERIFY2(page.state() == "won", qPrintable(level.name()));
            QCOMPARE(page.wait(5)["grade"].toObject()["par"].toInt(), best.par());
        }
        page.tap("next");
        page.tap("skip");
        QVERIFY(page.text().contains(
            QString("Estrellas: %1 de %1").arg(mostStars * campaignOf(Game::Snake).size())));
        QCOMPARE(page.troubles(), {});
    }

    void everyStreetsSolutionWins()
    {
        Page page;
        page.stopTheClock();
        page.open(pageOf(Campaign::builtIn(Game::Halloween)->pack()));
        for (const CampaignLevel& level : campaignOf(Game::Halloween)) {
            page.goTo(level.index + 1);
            walkStreet(page, packs::judge(level.load()).haul.steps);
            QVERIFY2(page.state() == "won", qPrintable(level.name()));
            QCOMPARE(page.wait(5)["stars"].toInt(), mostStars);
        }
        QCOMPARE(page.troubles(), {});
    }

    void everyTowersRouteWins()
    {
        Page page;
        page.stopTheClock();
        page.open(pageOf(Campaign::builtIn(Game::Tower)->pack()));
        for (const CampaignLevel& level : campaignOf(Game::Tower)) {
            page.goTo(level.index + 1);
            // A bot may be lucky with its doors or its items.
            for (int races = 0; races < 8 && page.view()["champion"] != 0; ++races) {
                page.press({"Enter"});
                race(page, std::get<tower::Tower>(level.load()));
            }
            QVERIFY2(page.state() == "won" && page.view()["champion"] == 0, qPrintable(level.name()));
        }
        QCOMPARE(page.evaluate("progress.itinerary().isEndingEarned"), true);
        QCOMPARE(page.troubles(), {});
    }

    void randomMissionsEndAsOnTheDesktop()
    {
        Pack pack;
        for (Seed seed = 0; seed < 6; ++seed)
            for (const auto make : {randomMapWithProps, randomBusyPuzzle, randomDuel})
                if (const snake::Map map = make(seed); map.seed && !whyUnplayable(map))
                    pack.entries.emplace_back(map);
        pack.entries.emplace_back(classicMap(snake::Classic::Hangar));
        QVERIFY(pack.size() > 12);

        Page page;
        page.stopTheClock();
        page.open(pageOf(pack));
        Random random(24);
        for (int index = 0; index < pack.size(); ++index) {
            page.goTo(index + 1);
            const auto seed = Seed(page.evaluate("shownScreen.game.saved().seed").toInteger());
            snake::Mission mission(*deal(std::get<snake::Map>(pack.entries[index].level()), seed));
            for (int input = 0; input < 40; ++input) {
                snake::Move move = random.pick(snake::allMoves);
                move.plants = move.plants && !refusalOf(mission.field(), move);
                const bool undoes = mission.status() != snake::Status::Playing || random.chance(10);
                undoes ? page.press({"KeyZ"}) : page.walk(snake::toText({move}));
                undoes ? mission.undo() : mission.play(move);
            }

            const QJsonValue view = page.wait(5);
            const snake::Situation& now = mission.state().situation;
            QCOMPARE(page.run(), toText(mission.recording().moves));
            QCOMPARE(view["status"], snake::statusNames[now.status]);
            QCOMPARE(view["places"]["snake"], jsonOf(now.snake));
            QCOMPARE(view["places"]["metalGear"], now.metalGear ? jsonOf(*now.metalGear) : QJsonValue());
            QCOMPARE(view["keysLeft"], now.keysLeft.size());
            QCOMPARE(view["armor"], int(now.armor));
            for (int guard = 0; const snake::GuardState& state : mission.state().guards)
                QCOMPARE(view["guards"][guard++]["at"], jsonOf(state.cell));
            for (int crate = 0; crate < now.crates.size(); ++crate)
                QCOMPARE(view["places"]["crates"][crate], jsonOf(now.crates[crate]));
            for (int dog = 0; dog < now.dogs.size(); ++dog)
                QCOMPARE(view["places"]["dogs"][dog], jsonOf(now.dogs[dog]));
            QCOMPARE(view["danger"].toArray().size(), std::ssize(mission.dangerousCells()));
        }
        QCOMPARE(page.troubles(), {});
    }

    void randomNightsEndAsOnTheDesktop()
    {
        using namespace halloween;
        Pack pack;
        for (Seed seed = 0; seed < 8; ++seed)
            pack.entries.emplace_back(randomStreet(seed, 9, 16));
        Page page;
        page.stopTheClock();
        page.open(pageOf(pack));
        Random random(24);
        for (int index = 0; index < pack.size(); ++index) {
            page.goTo(index + 1);
            Outing outing({{}, std::get<Street>(pack.entries[index].level())});
            const Haul best = bestHaul(outing.street());
            while (!outing.state().isOver() && !best.isSpentBy(outing.state().haul())) {
                const Step step{random.chance(25) ? KidId::Rolo : KidId::Tito,
                                random.chance(30) ? Direction::Up : random.pick(allDirections)};
                walkStreet(page, {step});
                outing.apply(step.walker);
                outing.apply(step.direction);
            }

            const QJsonValue view = page.wait(5);
            QCOMPARE(page.run().toStdString(), web::lettersOf(outing.steps()));
            QCOMPARE(view["haul"], outing.state().haul());
            QCOMPARE(page.state(), starsForHaul(outing.state().haul(), best.candy) > 0 ? "won" : "lost");
            for (const KidId kid : kidNames.values())
                QCOMPARE(view["kids"][int(kid)]["at"], jsonOf(outing.state().cellOf(kid, outing.street())));
            for (int house = 0; const HouseState& state : outing.state().houses) {
                QCOMPARE(view["houses"][house]["candy"], state.household.candy);
                QCOMPARE(view["houses"][house++]["chaos"], state.household.chaos);
            }
        }
        QCOMPARE(page.troubles(), {});
    }

    void randomRacesAndTheirBotsEndAsOnTheDesktop()
    {
        using namespace tower;
        Pack pack;
        for (const Rival rival : {Rival::EasyBot, Rival::CasualBot, Rival::NormalBot, Rival::HardBot}) {
            Tower tower = (int(rival) % 2 == 0 ? generateTower : generateTowerWithTricks)(2, Seed(rival));
            tower.rules.rival = rival;
            pack.entries.emplace_back(tower);
        }
        Page page;
        page.stopTheClock();
        page.open(pageOf(pack));
        Random random(24);
        for (int index = 0; index < pack.size(); ++index) {
            page.goTo(index + 1);
            page.wait(countdownTicks);
            for (int input = 0; input < 50; ++input) {
                const QString key = random.pick(QStringList{"KeyA", "KeyD", "KeyW", "KeyW", "KeyV", "KeyS"});
                page.hold(key);
                page.wait(random.between(1, 30));
                page.letGo(key);
            }

            const QJsonValue view = page.wait(1);
            const auto seed = Seed(page.evaluate("shownScreen.game.seed").toInteger());
            const auto& tower = std::get<Tower>(pack.entries[index].level());
            const web::RaceRun run = web::raceIn(page.run().toStdString());
            Race race(dealAsDesigned(tower, seed));
            Bots bots(race.setup(), {std::nullopt, botFor(*tower.rules.rival)}, seed);
            while (race.state().tick < run.ticks && !race.isOver()) {
                for (const Input& input : run.inputs)
                    if (input.player == Mario && input.tick == race.state().tick + 1)
                        race.apply(Mario, input.action);
                bots.play(race.state(), std::bind_front(&Race::apply, &race));
                race.tick();
            }
            QVERIFY(std::ranges::count(run.inputs, Mario, &Input::player) > 10);
            QVERIFY(race.recording().inputs == run.inputs);
            QCOMPARE(view["tick"], race.state().tick);
            QCOMPARE(!view["outcome"].isNull(), race.isOver());
            for (const Player player : bothPlayers) {
                QCOMPARE(view["racers"][player]["floor"], race.state().racers[player].floor);
                QCOMPARE(view["racers"][player]["x"], race.state().racers[player].x);
            }
        }
        QCOMPARE(page.troubles(), {});
    }
};

PUERTAS_SUITE(BrowserRulesTest)

} // namespace puertas::test

#include "browserrulestest.moc"
