#include "model/level.h"
#include "model/rules/snake/solver/fairdeal.h"
#include "model/rules/tower/bots/simulation.h"
#include "model/snake/classics.h"
#include "model/snake/map.h"
#include "model/tower/generator.h"
#include "support/randommaps.h"
#include "support/suite.h"

#include "bench/peak.h"
#include <ctime>

namespace puertas::snake {

/// The targets are for the worst case, so each benchmark first looks for the slowest of many.
class SolverBench : public QObject {
    Q_OBJECT

    /// By processor time, which other programs on the machine disturb less than they do the clock.
    template <typename Job>
    static Seed slowestSeed(Seed seeds, Job job)
    {
        std::pair<std::clock_t, Seed> slowest;
        for (Seed seed = 0; seed < seeds; ++seed) {
            const std::clock_t start = std::clock();
            job(seed);
            slowest = std::max(slowest, {std::clock() - start, seed});
        }
        return slowest.second;
    }

    static void benchmarkSlowestSolve(const std::vector<Map>& maps)
    {
        const Map& slowest =
            maps[slowestSeed(Seed(maps.size()), [&](Seed seed) { QVERIFY(solve(maps[seed]).optimal); })];
        QBENCHMARK
        {
            solve(slowest);
        }
    }

    static void addClassics()
    {
        QTest::addColumn<int>("classic");
        for (const Classic classic : classicNames.values())
            QTest::newRow(classicNames[classic]) << int(classic);
    }

    static constexpr Seed classicSeeds = 300;

private slots:
    void slowestClassicSolve_data() { addClassics(); }

    void slowestClassicSolve()
    {
        QFETCH(const int, classic);
        std::vector<Map> maps;
        for (Seed seed = 0; seed < classicSeeds; ++seed)
            maps.push_back(*fairDeal(classicMap(Classic(classic)), seed));
        benchmarkSlowestSolve(maps);
    }

    void slowestFairDeal_data() { addClassics(); }

    void slowestFairDeal()
    {
        QFETCH(const int, classic);
        const auto dealFairly = [map = classicMap(Classic(classic))](Seed seed) {
            QVERIFY(fairDeal(map, seed));
        };
        const Seed slowest = slowestSeed(classicSeeds, dealFairly);
        QBENCHMARK
        {
            dealFairly(slowest);
        }
    }

    void slowestLargestMap()
    {
        std::vector<Map> maps;
        for (Seed seed = 0; seed < 100; ++seed) {
            Map field = openField(limits::mapSide, limits::mapSide);
            Random random(seed);
            for (const Cell cell : field.pieces.find(Piece::Floor))
                if (random.chance(15))
                    field.pieces.set(cell, Piece::Wall);
            maps.push_back(*deal(field, seed));
        }
        benchmarkSlowestSolve(maps);
    }

    void family_data()
    {
        QTest::addColumn<int>("family");
        for (int family = 0; const char* name : {"puzzles", "crate rooms", "hard duels"})
            QTest::newRow(name) << family++;
    }

    /// Of the first maps without errors; for duels, of those that a quick solve does not settle with proof.
    /// Its result is the median time.
    void family()
    {
        QFETCH(const int, family);
        const auto make = std::array{test::randomPuzzle, test::randomCrateRoom, test::randomDuel}[family];
        std::vector<qreal> times;
        std::map<Verdict, int> verdicts;
        int shortest = 0;
        for (Seed seed = 0; times.size() < 50; ++seed) {
            const Map map = make(seed);
            if (!problemsOf(map).empty())
                continue;
            if (const Solution quick =
                    make == test::randomDuel ? solve(map, neverCancelled, Budget::Quick) : Solution();
                quick.optimal || quick.verdict == Verdict::Unwinnable)
                continue;
            const std::clock_t start = std::clock();
            const Solution solution = solve(map);
            times.push_back(1000.0 * qreal(std::clock() - start) / CLOCKS_PER_SEC);
            ++verdicts[solution.verdict];
            shortest += solution.optimal;
        }
        std::ranges::sort(times);
        qInfo("%d won, %d of them shortest; %d unwinnable; %d unknown; slowest %.0f ms",
              verdicts[Verdict::Winnable], shortest, verdicts[Verdict::Unwinnable],
              verdicts[Verdict::Unknown], times.back());
        QTest::setBenchmarkResult(times[times.size() / 2], QTest::WalltimeMilliseconds);
    }

    void thousandRacesOnTheHardestTower()
    {
        const tower::Tower hardest = tower::generateTower(tower::hardestDifficulty, 0);
        QBENCHMARK
        {
            QCOMPARE(tallyRaces(hardest, 1000).races, 1000);
        }
    }

    /// The whole program's peak, on a map at every limit that fills the solver's memory.
    void peakMemory()
    {
        Map field = openField(limits::mapSide, limits::mapSide);
        field.scatter = {true, limits::keys, limits::c4, Piece::Exit, limits::guards, true, {}};
        field.armor = limits::armor;
        QVERIFY(!solve(*deal(field, 1)).optimal);
        test::reportPeakMemory();
    }
};

PUERTAS_SUITE(SolverBench)

} // namespace puertas::snake

#include "solverbench.moc"
