#include "model/tower/race.h"
#include "../fixtures.h"
#include "model/rules/tower/tick.h"
#include "model/tower/tower.h"

namespace puertas::tower {

class RaceTest : public QObject {
    Q_OBJECT

    /// On floor 1 the door at 1 leads to the one at 5 and hides a haste, that one leads down, and the one at
    /// 30 skips to the gold door.
    static Setup setupAt(int mario, int luigi, const std::vector<Item>& marios = {},
                         const std::vector<Item>& luigis = {})
    {
        const Tower tower = towerOf(
            QString(
                "'start': [%1, %2], 'floors': ["
                "{'width': 160, 'doors': [{'x': 1, 'to': [1,2], 'item': 'haste'}, {'x': 5, 'to': [2,1]}, {'x': 30, 'to': [3,1]}]},"
                "{'width': 9, 'doors': [{'x': 0, 'to': [2,2]}, {'x': 6, 'to': [3,1]}]},"
                "{'width': 5, 'doors': [{'x': 1, 'gold': true}]}]")
                .arg(mario)
                .arg(luigi));
        return {tower, {marios, luigis}};
    }

    static void run(Race& race, int ticks)
    {
        while (ticks-- > 0)
            race.tick();
    }

    static void press(Race& race, Player player, Action action, int ticks = 1)
    {
        race.apply(player, action);
        run(race, ticks);
    }

    static void pressBoth(Race& race, Action action, int ticks = 1)
    {
        race.apply(Mario, action);
        press(race, Luigi, action, ticks);
    }

    static std::optional<Refusal> refusalOf(Race& race, Player player, Action action)
    {
        std::optional<Refusal> refusal;
        const QObject listener;
        connect(&race.racer(player), &Racer::refused, &listener, [&](Refusal why) { refusal = why; });
        press(race, player, action);
        return refusal;
    }

    static const RacerState& mario(const Race& race) { return race.racer(Mario).state(); }
    static const RacerState& luigi(const Race& race) { return race.racer(Luigi).state(); }

private slots:
    void aHeldKeyStepsAtOnceThenEveryTenTicks()
    {
        Race race(setupAt(10, 12));
        const QSignalSpy walked(&race.racer(Mario), &Racer::walked);
        QCOMPARE(mario(race).facing, Facing::Front);
        press(race, Mario, Action::Right);
        QCOMPARE(mario(race).x, luigi(race).x);
        QCOMPARE(mario(race).facing, Facing::Right);
        run(race, 9);
        QCOMPARE(mario(race).x, 12);
        run(race, 1);
        QCOMPARE(mario(race).x, 14);
        press(race, Mario, Action::Stop, 50);
        QCOMPARE(walked.size(), 2);
    }

    void aTapGivesOneStepWhenItsTimeComes()
    {
        Race race(setupAt(10, 10));
        for (const Action tap : {Action::Right, Action::Left}) {
            race.apply(Mario, tap);
            press(race, Mario, Action::Stop, 5);
            QCOMPARE(mario(race).x, 12);
        }
        run(race, 1);
        QCOMPARE(mario(race).x, 10);
        run(race, 50);
        QCOMPARE(mario(race).x, 10);
    }

    void mashingIsNoFasterThanHolding()
    {
        Race race(setupAt(10, 10));
        race.apply(Luigi, Action::Right);
        for (int tick = 0; tick < 100; ++tick) {
            press(race, Mario, tick % 2 == 0 ? Action::Right : Action::Stop);
            QCOMPARE(mario(race).x, luigi(race).x);
        }
    }

    void walkingStopsAtThePlatformsEnds()
    {
        Race race(setupAt(1, 159));
        press(race, Mario, Action::Left, 30);
        QCOMPARE(mario(race).x, 0);
        QCOMPARE(refusalOf(race, Luigi, Action::Right), Refusal::PlatformEnds);
        QCOMPARE(luigi(race).x, 159);
    }

    void aDoorCoversThreeCells()
    {
        for (int x = 29; x <= 33; ++x) {
            Race race(setupAt(x, 0));
            QCOMPARE(refusalOf(race, Mario, Action::Enter) == Refusal::NoDoor, x == 29 || x == 33);
        }
    }

    void aTripTakesThirtyTicks()
    {
        Race race(setupAt(7, 0));
        const QSignalSpy entered(&race.door({0, 1}), &Door::entered);
        const QSignalSpy exited(&race.door({1, 0}), &Door::exited);
        const QSignalSpy arrived(&race.racer(Mario), &Racer::arrived);
        press(race, Mario, Action::Enter, 30);
        QCOMPARE(mario(race).facing, Facing::Back);
        QCOMPARE((QList{entered.size(), exited.size(), arrived.size()}), (QList<qsizetype>{1, 0, 0}));
        run(race, 1);
        QCOMPARE(std::pair(mario(race).floor, mario(race).x), std::pair(1, 1));
        QCOMPARE(mario(race).facing, Facing::Front);
        QCOMPARE((QList{entered.size(), exited.size(), arrived.size()}), (QList<qsizetype>{1, 1, 1}));
    }

    void insideADoorNothingCanBeDone()
    {
        Race race(setupAt(7, 0, {Item::Slow}));
        race.apply(Mario, Action::Left);
        press(race, Mario, Action::Enter);
        QCOMPARE(refusalOf(race, Mario, Action::Enter), Refusal::InsideDoor);
        QCOMPARE(refusalOf(race, Mario, Action::UseItem), Refusal::InsideDoor);
        QCOMPARE(mario(race).x, 7);
        press(race, Mario, Action::Stop, 40);
        QCOMPARE(mario(race).x, 1);
        QCOMPARE(mario(race).items.size(), 1U);
    }

    void enteringTheGoldDoorWinsAndArrivingDoesNot()
    {
        for (const Player player : bothPlayers) {
            Race race(setupAt(30, 30));
            const QSignalSpy ended(&race, &Race::ended);
            press(race, player, Action::Enter, 30);
            QVERIFY(!race.isOver());
            race.apply(opponentOf(player), Action::Right);
            press(race, player, Action::Enter, 5);
            QCOMPARE(race.state().outcome, victoryOf(player));
            QCOMPARE(race.state().tick, 31);
            QCOMPARE(race.racer(opponentOf(player)).state().x, 30);
            QCOMPARE(ended.size(), 1);
        }
    }

    void bothOnOneTickIsADraw()
    {
        Race race(setupAt(30, 32));
        pressBoth(race, Action::Enter, 100);
        QVERIFY(!race.isOver());
        pressBoth(race, Action::Enter);
        QCOMPARE(race.state().outcome, Outcome::Draw);
    }

    void aHiddenItemGoesLastToWhoeverIsFirst()
    {
        Race race(setupAt(1, 3, {}, {Item::Slow}));
        const QSignalSpy found(&race.racer(Luigi), &Racer::found);
        press(race, Luigi, Action::Enter);
        QCOMPARE(luigi(race).items, (std::vector{Item::Slow, Item::Haste}));
        QCOMPARE(found.size(), 1);
        press(race, Mario, Action::Enter);
        QVERIFY(mario(race).items.empty());
    }

    void aTieGivesTheItemToBoth()
    {
        Race race(setupAt(1, 3));
        pressBoth(race, Action::Enter);
        QCOMPARE(mario(race).items, std::vector{Item::Haste});
        QCOMPARE(luigi(race).items, std::vector{Item::Haste});
    }

    void eachEffectHasItsTargetSpeedAndLength()
    {
        for (const auto& [item, target, speed, ticks] : {std::tuple(Item::Slow, Luigi, 1, 300),
                                                         {Item::Haste, Mario, 3, 300},
                                                         {Item::Invert, Luigi, 2, 300},
                                                         {Item::Reveal, Mario, 2, 300},
                                                         {Item::Freeze, Luigi, 0, 180}}) {
            Race race(setupAt(50, 50, {item}));
            const QSignalSpy used(&race.racer(Mario), &Racer::used);
            race.apply(target, Action::Right);
            press(race, Mario, Action::UseItem);
            QCOMPARE(used.size(), 1);
            QCOMPARE(race.racer(target).state().x, 50 + (item == Item::Invert ? -speed : speed));
            QCOMPARE(race.racer(target).ticksUnder(item), ticks);
            QCOMPARE(race.racer(opponentOf(target)).ticksUnder(item), 0);
            run(race, ticks - 1);
            QCOMPARE(race.racer(target).speed(), speed);
            QCOMPARE(race.racer(target).ticksUnder(item), 1);
            run(race, 1);
            QCOMPARE(race.racer(target).speed(), 2);
            QCOMPARE(race.racer(target).ticksUnder(item), 0);
        }
    }

    void theNextItemWaitsForTheLastToEnd()
    {
        Race race(setupAt(50, 50, {Item::Slow, Item::Haste}));
        QCOMPARE(refusalOf(race, Luigi, Action::UseItem), Refusal::NoItem);
        press(race, Mario, Action::UseItem, 299);
        QCOMPARE(refusalOf(race, Mario, Action::UseItem), Refusal::ItemInEffect);
        QCOMPARE(mario(race).items, std::vector{Item::Haste});
        QVERIFY(!refusalOf(race, Mario, Action::UseItem));
        QCOMPARE(race.racer(Mario).speed(), 3);
    }

    void effectsCombineAndKeepTheirOwnTimers()
    {
        for (const auto& [item, speed] : {std::pair(Item::Slow, 2), {Item::Freeze, 0}}) {
            Race race(setupAt(50, 50, {Item::Haste}, {item}));
            press(race, Mario, Action::UseItem, 200);
            press(race, Luigi, Action::UseItem);
            QCOMPARE(race.racer(Mario).speed(), speed);
            run(race, 100);
            QCOMPARE(race.racer(Mario).speed(), speed / 2);
        }
    }

    void theInvertedFaceWhereTheyGo()
    {
        Race race(setupAt(50, 50, {Item::Invert}));
        race.apply(Luigi, Action::Right);
        press(race, Mario, Action::UseItem);
        QCOMPARE(luigi(race).facing, Facing::Left);
    }

    void twoFreezesOnOneTickFreezeBoth()
    {
        Race race(setupAt(50, 50, {Item::Freeze}, {Item::Freeze}));
        pressBoth(race, Action::UseItem);
        QCOMPARE(race.racer(Mario).speed() + race.racer(Luigi).speed(), 0);
    }

    void aFreezeStopsAnEntryOnItsOwnTick()
    {
        for (const Player caster : bothPlayers) {
            Race race(setupAt(1, 1, {Item::Freeze}, {Item::Freeze}));
            race.apply(caster, Action::UseItem);
            for (const Action action : {Action::Enter, Action::UseItem, Action::Left})
                QCOMPARE(refusalOf(race, opponentOf(caster), action), Refusal::Frozen);
            QVERIFY(!race.racer(opponentOf(caster)).state().trip);
        }
    }

    void revealFollowsItsUserDownstairs()
    {
        Race race(setupAt(5, 50, {Item::Reveal}));
        const QSignalSpy changed(&race.door({0, 2}), &Door::revealedChanged);
        press(race, Mario, Action::UseItem);
        QCOMPARE(race.revealedDoors(), (std::vector<DoorRef>{{0, 1}, {0, 2}}));
        press(race, Mario, Action::Enter, 299);
        QCOMPARE(race.revealedDoors(), (std::vector<DoorRef>{{1, 1}}));
        QVERIFY(race.door({1, 1}).isRevealed());
        run(race, 1);
        QVERIFY(!race.door({1, 1}).isRevealed());
        QCOMPARE(QList<QVariantList>(changed), (QList<QVariantList>{{true}, {false}}));
    }

    void swappingThePlayersSwapsTheRaceAndARecordingRepeatsIt()
    {
        for (Seed seed = 0; seed < 20; ++seed) {
            const std::vector first{Item::Freeze, Item::Slow, Item::Reveal};
            const std::vector second{Item::Freeze, Item::Invert};
            Race race(setupAt(2, 6, first, second));
            Race swapped(setupAt(6, 2, second, first));
            for (Random random(seed); race.state().tick < 900 && !race.isOver();
                 race.tick(), swapped.tick()) {
                for (const Player player : bothPlayers) {
                    if (const Action action = random.pick(actionNames.values()); random.chance(30)) {
                        race.apply(player, action);
                        swapped.apply(opponentOf(player), action);
                    }
                }
            }
            QCOMPARE(mario(race), luigi(swapped));
            QCOMPARE(luigi(race), mario(swapped));

            const Recording recording = race.recording();
            const RaceState halfway = rerun(recording, startOf(recording.setup), recording.ticks / 2);
            QCOMPARE(rerun(recording, halfway, recording.ticks), race.state());
            Race resumed(recording, halfway);
            while (resumed.state().tick < recording.ticks && !resumed.isOver())
                resumed.tickAsIn(recording);
            QCOMPARE(resumed.state(), race.state());
            QCOMPARE(resumed.recording(), recording);
        }
    }
};

PUERTAS_SUITE(RaceTest)

} // namespace puertas::tower

#include "racetest.moc"
