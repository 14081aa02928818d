#include "model/fixtures.h"
#include "model/rules/tower/bots/facade.h"
#include "model/rules/tower/bots/simulation.h"
#include "model/rules/tower/racelog.h"
#include "model/rules/tower/route.h"
#include "model/rules/tower/tick.h"
#include "model/tower/generator.h"
#include "model/tower/tower.h"
#include <bit>

namespace puertas::tower {

class DraughtTest : public QObject {
    Q_OBJECT

    /// One floor of twelve doors, over the gold one.
    static Tower withWaysDown(const std::vector<int>& ways)
    {
        Tower tower;
        tower.floors = {{48}, {8, {{0, {}, {}, true}, {4, DoorRef{1, 0}}}}};
        for (int door = 0; door < 12; ++door)
            tower.floors[0].doors.push_back(
                {4 * door, std::ranges::count(ways, door) > 0 ? DoorRef{1, 0} : DoorRef{0, (door + 1) % 12}});
        return tower;
    }

    static QString torchesOf(const Tower& tower, int floor)
    {
        QStringList torches;
        for (int door = 0; door < std::ssize(tower.floors[floor].doors); ++door) {
            const std::optional<Draught> draught = draughtAt(tower, {floor, door});
            torches << (draught ? QString(3 - int(draught->reach), QString("<>=")[int(draught->side)]) : ".");
        }
        return torches.join(' ');
    }

private slots:
    void aTorchLeansToTheNearestWayDown()
    {
        QCOMPARE(torchesOf(withWaysDown({5}), 0), "> >> >> >> >>> . <<< << << << < <");
        QCOMPARE(torchesOf(withWaysDown({1, 5}), 0), ">>> . <<< == >>> . <<< << << << < <");
        QCOMPARE(torchesOf(withWaysDown({5}), 1), ". .");
    }

    void aBotReadsOnlyTheTorchesThatAreLit()
    {
        const Facade facade(withWaysDown({5}), true);
        RaceState race;
        QCOMPARE(facade.suspects(race, 0, Reading::SideAndReach).count(), 12U);
        race.tried[Luigi][0].set(8);
        QCOMPARE(facade.suspects(race, 0, Reading::SideAndReach), DoorSet("1110000"));
        QCOMPARE(facade.suspects(race, 0, Reading::Side), DoorSet("11111111"));
        QCOMPARE(facade.suspects(race, 0, Reading::Nothing).count(), 12U);
    }

    void followingTheTorchesLeadsDown()
    {
        for (Random random(1); const int ways : {1, 2, 3}) {
            for (int round = 0; round < 300; ++round) {
                std::vector<int> down(ways);
                std::ranges::generate(down, [&] { return random.below(12); });
                const Facade facade(withWaysDown(down), true);
                RaceState race;
                race.tried[Mario][0] = random.below(1 << 12) & random.below(1 << 12);
                const Reading reading = round % 2 ? Reading::Side : Reading::SideAndReach;
                for (int door = -1; std::ranges::count(down, door) == 0; race.tried[Mario][0].set(door)) {
                    const DoorSet suspects = facade.suspects(race, 0, reading);
                    QVERIFY(suspects.any());
                    door = std::countr_zero(suspects.to_ulong());
                    QVERIFY(!race.tried[Mario][0][door] || std::ranges::count(down, door) > 0);
                }
            }
        }
    }

    void cluesAreRecordedAndChangeNoTick()
    {
        const auto classic =
            std::get<Recording>(valueOf(files::loadReplay(test::dataPath("frozen/v1-tower.partida"))));
        QVERIFY(!classic.setup.hasClues && !classic.setup.isSolo);
        Recording modern = classic;
        modern.setup.hasClues = true;
        QVERIFY(std::get<Replay>(valueOf(files::parse(files::serialize(Replay(modern))))) == Replay(modern));
        QVERIFY(rerun(modern, startOf(modern.setup), modern.ticks) ==
                rerun(classic, startOf(classic.setup), classic.ticks));
    }

    void theLogCountsWastedDoorsAndLeads()
    {
        Tower tower = withWaysDown({1});
        tower.start = {0, 4};
        const Recording recording{
            {tower, {}},
            100,
            {{1, Mario, Action::Enter}, {1, Luigi, Action::Enter}, {31, Mario, Action::Enter}}};
        RaceLog log;
        log.note(rerun(recording, [&](const RaceState& state) {
            log.note(state);
            return true;
        }));
        QCOMPARE(log.doorsWastedBy(Mario), 1);
        QCOMPARE(log.doorsWastedBy(Luigi), 0);
        QCOMPARE(log.routeOf(Mario).size(), 2U);
        QVERIFY(log.leadAt(1)->leader == Luigi && log.leadAt(1)->ticks == ticksInDoor && !log.leadAt(0));
    }

    void medalsLieBetweenParAndTheBots()
    {
        const Setup solo{generateTower(2, 1), {}, true, true};
        const Medals medals = medalsFor(solo);
        QVERIFY(medals.ticks[0] > medals.ticks[1] && medals.ticks[1] > medals.ticks[2]);
        QCOMPARE(medals.earnedIn(fastestRoute(solo.tower, Mario).ticks), 3);
        QCOMPARE(medals.earnedIn(medals.ticks[0]), 1);
        QVERIFY(percentWonBySkill(solo.tower, 100) > 70);
    }
};

PUERTAS_SUITE(DraughtTest)

} // namespace puertas::tower

#include "draughttest.moc"
