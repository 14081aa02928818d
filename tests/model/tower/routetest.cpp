#include "model/rules/tower/route.h"
#include "../fixtures.h"
#include "model/rules/tower/tick.h"
#include "model/tower/tower.h"

#include <set>

namespace puertas::tower {

class RouteTest : public QObject {
    Q_OBJECT

    /// Uneven floors, links that skip floors, and starts anywhere.
    static Tower randomTower(Seed seed)
    {
        Random random(seed);
        Tower tower;
        tower.floors.resize(random.between(2, 4));
        for (Floor& floor : tower.floors) {
            for (int doors = random.between(2, 4); doors > 0; --doors) {
                floor.doors.push_back({floor.width + random.below(8)});
                floor.width = floor.doors.back().x + doorWidth + random.below(2);
            }
        }
        const std::vector<DoorRef> doors = tower.allDoors();
        for (const DoorRef ref : doors) {
            DoorRef to = ref;
            while (to == ref || to.floor < ref.floor)
                to = random.pick(doors);
            tower.door(ref).to = to;
        }
        tower.door({tower.lastFloor(), random.below(2)}).gold = true;
        tower.start = {random.below(tower.floors[0].width), random.below(tower.floors[0].width)};
        return tower;
    }

    /// Tries every input on every tick.
    static int fewestTicks(const Tower& tower, Player player)
    {
        std::vector<RaceState> states{startOf({tower, {}})};
        std::set<std::array<int, 5>> seen;
        while (!states.empty()) {
            for (const RaceState& state : std::exchange(states, {})) {
                for (const Action action : {Action::Stop, Action::Left, Action::Right, Action::Enter}) {
                    RaceState next = state;
                    next.racers[player].intent = {};
                    intend(next, player, action);
                    runTick(tower, next);
                    if (next.outcome)
                        return next.tick;
                    const RacerState& racer = next.racers[player];
                    const int tripLeft = racer.trip ? racer.trip->endsAt - next.tick : 0;
                    if (seen.insert(
                                {racer.floor, racer.x, tripLeft, std::max(racer.nextStepAt - next.tick, 0)})
                            .second)
                        states.push_back(next);
                }
            }
        }
        return 0;
    }

private slots:
    void parMatchesBruteForce()
    {
        int compared = 0;
        for (Seed seed = 0; seed < 120; ++seed) {
            const Tower tower = randomTower(seed);
            if (!problemsOf(tower).empty())
                continue;
            const PerPlayer<int> ticks{fewestTicks(tower, Mario), fewestTicks(tower, Luigi)};
            for (const Player player : bothPlayers)
                QCOMPARE(fastestRoute(tower, player).ticks, ticks[player]);
            QCOMPARE(parOf(tower), std::ranges::min(ticks));
            ++compared;
        }
        QVERIFY(compared > 50);
    }

    void aRouteListsItsDoors()
    {
        const Tower tower = std::get<Tower>(valueOf(files::loadLevel(test::dataPath("example.torre"))));
        QCOMPARE(fastestRoute(tower, Luigi).doors, (std::vector<DoorRef>{{0, 2}, {1, 2}, {2, 1}}));
        QCOMPARE(doorsNothingLeadsTo(tower), (std::vector<DoorRef>{{0, 1}, {1, 2}}));
    }
};

PUERTAS_SUITE(RouteTest)

} // namespace puertas::tower

#include "routetest.moc"
