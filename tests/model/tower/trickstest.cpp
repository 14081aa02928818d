#include "../fixtures.h"
#include "model/rules/tower/bots/bot.h"
#include "model/rules/tower/bots/simulation.h"
#include "model/rules/tower/draught.h"
#include "model/rules/tower/route.h"
#include "model/tower/generator.h"
#include "model/tower/race.h"

namespace puertas::tower {

class TricksTest : public QObject {
    Q_OBJECT

    /// On floor 1 an iron way down at 1, a key at 5, a padlock at 9 that skips to the gold door, and a false
    /// door at 13 that is wired to the way down. The way down lands by the lever.
    static Tower trickyTower(int mario = 2, int luigi = 2)
    {
        const QString text = json(
            "{'format': 'puertas-tower', 'version': 2, 'start': [%1, %2], 'rules': {'shoves': true}, 'floors': ["
            "{'width': 40, 'doors': [{'x': 1, 'to': [2,1], 'fitting': 'iron', 'wired': true},"
            "  {'x': 5, 'to': [1,3], 'fitting': 'key'}, {'x': 9, 'to': [3,1], 'fitting': 'padlock'},"
            "  {'x': 13, 'to': [1,2], 'wired': true}]},"
            "{'width': 40, 'lever': 3, 'doors': [{'x': 0, 'to': [2,2]}, {'x': 36, 'to': [3,1]}]},"
            "{'width': 5, 'doors': [{'x': 1, 'gold': true}]}]}");
        return std::get<Tower>(valueOf(files::parseLevel(text.arg(mario).arg(luigi))));
    }

    /// Runs so many ticks after a press, and gives whatever the racer was refused.
    static std::optional<Refusal> press(Race& race, Player player, Action action, int ticks = 1)
    {
        std::optional<Refusal> refusal;
        const QObject listener;
        connect(&race.racer(player), &Racer::refused, &listener, [&](Refusal why) { refusal = why; });
        race.apply(player, action);
        run(race, ticks);
        return refusal;
    }

    static void run(Race& race, int ticks)
    {
        while (ticks-- > 0)
            race.tick();
    }

    static const RacerState& stateOf(const Race& race, Player player) { return race.racer(player).state(); }

private slots:
    void aSlammedDoorStaysShutForThreeSeconds()
    {
        Race race({trickyTower(), {}});
        const QSignalSpy changed(&race.door({0, 0}), &Door::changed);
        press(race, Mario, Action::Enter);
        QVERIFY(!press(race, Mario, Action::Trick));
        QCOMPARE(changed.size(), 1);
        QCOMPARE(press(race, Luigi, Action::Enter, 3 * ticksPerSecond - 2), Refusal::Slammed);
        QCOMPARE(press(race, Luigi, Action::Enter), Refusal::Slammed);
        QVERIFY(!press(race, Luigi, Action::Enter) && stateOf(race, Luigi).trip);
        QCOMPARE(changed.size(), 2);
    }

    void aRacerKeepsOneDoorShutAtATime()
    {
        Tower tower = trickyTower();
        tower.door({1, 0}).fitting = Fitting::Iron;
        Race race({tower, {}});
        press(race, Mario, Action::Enter);
        press(race, Mario, Action::Trick, ticksInDoor + ticksPerTrick);
        QVERIFY(!press(race, Mario, Action::Enter));
        QCOMPARE(press(race, Mario, Action::Trick), Refusal::NoTrick);
        QVERIFY(race.state().ticksShut({0, 0}) > 0);
    }

    void aWoodenDoorCannotBeSlammed()
    {
        Race race({trickyTower(14), {}});
        press(race, Mario, Action::Enter);
        QCOMPARE(press(race, Mario, Action::Trick), Refusal::NoTrick);
    }

    void aKeyIsForTheFirstAndOpensOnePadlock()
    {
        Race race({trickyTower(6, 6), {}});
        const QSignalSpy found(&race.racer(Mario), &Racer::foundKey);
        press(race, Mario, Action::Enter);
        press(race, Luigi, Action::Enter, ticksInDoor + 1);
        QCOMPARE(found.size(), 1);
        QCOMPARE(press(race, Luigi, Action::Enter), Refusal::Padlocked);
        QVERIFY(!press(race, Mario, Action::Enter, ticksInDoor + 1));
        QCOMPARE(stateOf(race, Mario).floor, 2);
        QCOMPARE(stateOf(race, Mario).keys, 0);
    }

    void aShoveThrowsDazesAndTakesTheKey()
    {
        Race race({trickyTower(6, 8), {}});
        const QSignalSpy shoved(&race.racer(Mario), &Racer::shoved);
        press(race, Mario, Action::Enter);
        QCOMPARE(press(race, Luigi, Action::Trick, ticksInDoor), Refusal::NoTrick);
        QVERIFY(!press(race, Luigi, Action::Trick));
        QCOMPARE(shoved.size(), 1);
        QCOMPARE(stateOf(race, Mario).x, 10 + shoveThrow);
        QCOMPARE(std::pair(stateOf(race, Mario).keys, stateOf(race, Luigi).keys), std::pair(0, 1));
        QCOMPARE(press(race, Mario, Action::Left), Refusal::Dazed);
    }

    void shovesAtOnceThrowBoth()
    {
        Race race({trickyTower(20, 22), {}});
        race.apply(Mario, Action::Trick);
        press(race, Luigi, Action::Trick);
        QCOMPARE(std::pair(stateOf(race, Mario).x, stateOf(race, Luigi).x), std::pair(12, 30));
    }

    void whoeverWasShovedIsSafeForAWhile()
    {
        Race race({trickyTower(37, 39), {{{Item::Freeze}, {}}}});
        press(race, Mario, Action::Trick, ticksDazed + 1);
        QCOMPARE(press(race, Mario, Action::Trick), Refusal::NoTrick);
        QCOMPARE(press(race, Mario, Action::UseItem, ticksSafe), Refusal::RivalIsSafe);
        QVERIFY(!press(race, Mario, Action::UseItem) && race.racer(Luigi).isFrozen());
    }

    void aLeverSwapsTwoDoorsAboveOnceAndWipesTheirFloor()
    {
        Race race({trickyTower(2, 14), {}});
        const QSignalSpy changed(&race, &Race::floorChanged);
        press(race, Mario, Action::Enter, ticksInDoor + 1);
        press(race, Mario, Action::Right);
        press(race, Mario, Action::Stop);
        QVERIFY(race.state().enteredOn(0).any());
        QVERIFY(!press(race, Mario, Action::Trick, ticksPerTrick));
        QCOMPARE(changed, (QList<QVariantList>{{0}}));
        QVERIFY(race.state().enteredOn(0).none());
        QCOMPARE(press(race, Mario, Action::Trick), Refusal::NoTrick);
        press(race, Luigi, Action::Enter, ticksInDoor + 1);
        QCOMPARE(stateOf(race, Luigi).floor, 1);
        QVERIFY(draughtAt(race.tower(), {0, 1}) != draughtAt(race.tower(), {0, 1}, race.state().pulled));
    }

    void aVisionShowsOneFloor()
    {
        Race race({trickyTower(), {{{Item::Reveal}, {}}}});
        press(race, Mario, Action::UseItem);
        QCOMPARE(race.revealedDoors(), (std::vector<DoorRef>{{0, 0}}));
        press(race, Mario, Action::Enter, ticksInDoor + 1);
        QVERIFY(race.revealedDoors().empty());
    }

    void parFetchesTheKey()
    {
        QCOMPARE(fastestRoute(trickyTower(), Mario).doors, (std::vector<DoorRef>{{0, 1}, {0, 2}, {2, 0}}));
    }

    void misplacedPiecesAreProblems()
    {
        const auto codesAfter = [](const auto& change) {
            Tower tower = trickyTower();
            change(tower);
            return problemCodes(tower);
        };
        QCOMPARE(problemCodes(trickyTower()), "");
        QCOMPARE(codesAfter([](Tower& tower) { tower.floors[1].lever->x = 1; }), "bad-lever");
        QCOMPARE(codesAfter([](Tower& tower) { tower.floors[1].lever.reset(); }), "bad-wire");
        QCOMPARE(codesAfter([](Tower& tower) { tower.door({0, 3}).isWired = false; }), "bad-wire");
        QCOMPARE(codesAfter([](Tower& tower) { tower.door({0, 1}).fitting = Fitting::None; }), "no-key");
        QCOMPARE(codesAfter([](Tower& tower) { tower.door({2, 0}).fitting = Fitting::Iron; }), "bad-fitting");
        QCOMPARE(codesAfter([](Tower& tower) {
                     tower.door({1, 1}).fitting = Fitting::Padlock;
                 }),
                 "no-way-down");
    }

    void tooManyKeysAreRefused()
    {
        Tower tower = generateTower(2, 1);
        for (int door = 0; door <= limits::towerKeys; ++door)
            tower.door({0, door}).fitting = Fitting::Key;
        QVERIFY(complaintAbout(files::serialize(Level(tower))).contains("llaves"));
    }

    void botsFinishWhereverThePiecesAre()
    {
        int raced = 0;
        for (Seed seed = 0; seed < 300; ++seed) {
            Random random(seed);
            Tower tower = generateTowerWithTricks(2, seed);
            tower.rules.character = random.pick(characterNames.values());
            for (const DoorRef ref : tower.allDoors()) {
                DoorSpec& door = tower.door(ref);
                if (ref.floor == tower.lastFloor() || tower.leadsDown(ref))
                    continue;
                if (random.chance(15))
                    door.to = DoorRef{ref.floor + 1, 0};
                else if (!door.isWired && random.chance(20))
                    door.fitting = Fitting::Padlock;
            }
            const Setup setup = dealAsDesigned(tower, seed);
            const BotLevel level = random.pick(botLevelNames.values());
            const PerPlayer<Skill> skills{skillOf(level), skillOf(level, tower.rules.character)};
            raced += raceBots(setup, skills, seed).outcome.has_value();
        }
        QCOMPARE(raced, 300);
    }

    void onlyATowerWithTricksIsVersionTwo()
    {
        const auto versionOf = [](const Tower& tower) {
            return QJsonDocument::fromJson(files::serialize(Level(tower)))["version"].toInt();
        };
        QCOMPARE(versionOf(generateTower(2, 1)), 1);
        for (Seed seed = 0; seed < 60; ++seed) {
            const Tower tower = generateTowerWithTricks(1 + int(seed % 3), seed);
            QCOMPARE(problemCodes(tower), "");
            QCOMPARE(versionOf(tower), 2);
            QCOMPARE(valueOf(files::parseLevel(files::serialize(Level(tower)))), Level(tower));
        }
    }

    void notesOfVersionOneNeverBecomePieces()
    {
        Tower tower =
            towerOf("'rules': {'shoves': true}, 'floors': [{'width': 3, 'doors': [{'x': 0, 'to': [2,1], "
                    "'fitting': 'brass'}]}, {'width': 9, 'lever': 5, 'doors': [{'x': 0, 'gold': true}]}]");
        QVERIFY(!tower.hasTricks());
        tower.door({0, 0}).fitting = Fitting::Iron;
        const auto again = std::get<Tower>(valueOf(files::parseLevel(files::serialize(Level(tower)))));
        QVERIFY(!again.floors[1].lever && !again.rules.hasShoves);
        QCOMPARE(toObject(again.door({0, 0}).unknownKeys).value("fitting-note"), "brass");
    }

    void nobodyIsKeptFromPlayingForOverThreeSeconds()
    {
        for (Seed seed = 0; seed < 100; ++seed) {
            const Setup setup = dealAsDesigned(generateTowerWithTricks(2, seed), seed);
            Bots bots(setup, {BotLevel::Normal, BotLevel::Hard}, seed);
            RaceState state = startOf(setup);
            for (PerPlayer<int> helpless{}; !state.outcome; runTick(setup.tower, state)) {
                bots.play(state, [&state](Player player, Action action) { intend(state, player, action); });
                for (const Player player : bothPlayers)
                    helpless[player] = state.ticksHelpless(player) > 0 ? helpless[player] + 1 : 0;
                QVERIFY(std::ranges::max(helpless) <= 3 * ticksPerSecond);
                QVERIFY(state.tick < 300 * ticksPerSecond);
            }
        }
    }
};

PUERTAS_SUITE(TricksTest)

} // namespace puertas::tower

#include "trickstest.moc"
