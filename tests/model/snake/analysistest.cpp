#include "model/jobs/steppedjob.h"
#include "model/packs/judging.h"
#include "model/rules/snake/patrol.h"
#include "model/snake/analysis/pitfalls.h"
#include "model/snake/analysis/review.h"
#include "model/snake/analysis/routine.h"
#include "model/snake/map.h"
#include "tests/model/fixtures.h"
#include "tests/model/snake/plainsearch.h"
#include "tests/support/randommaps.h"

#include <QTest>

namespace puertas::snake {

class AnalysisTest : public QObject {
    Q_OBJECT

    static Map seeded(Map map)
    {
        map.seed = map.seed.value_or(1);
        return map;
    }

    static Review::Findings reviewOf(const Map& map)
    {
        return finished(Review(seeded(map), solve(seeded(map)))).findings();
    }

    static QString rolesOf(const Map& map)
    {
        QStringList roles;
        for (const PartFinding& finding : reviewOf(map).parts)
            roles << QString(partNames[finding.part.kind]) + ':' + roleNames[finding.role];
        return roles.join(' ');
    }

    /// Every win of at most so many turns, by trying every move.
    static QStringList winsOf(const Board& board, const State& state, int turns)
    {
        if (state.situation.status == Status::Won)
            return {QString()};
        QStringList wins;
        for (const Move move : allMoves)
            if (State next = state;
                turns > 0 && !playTurnQuietly(board, next, move) && next.situation.status != Status::Captured)
                for (const QString& rest : winsOf(board, next, turns - 1))
                    wins << toText({move}) + rest;
        return wins;
    }

    /// Seeded maps that have no errors, and that a plain search can settle.
    template <typename Check>
    static void forEachSmallMap(Seed seeds, Check check)
    {
        for (Seed seed = 0; seed < seeds && !QTest::currentTestFailed(); ++seed) {
            const Map map = test::randomMapWithProps(seed);
            if (!problemsOf(map).empty())
                continue;
            const Board board(map);
            if (const auto [verdict, par] = plainSearch(board, board.start); verdict != Verdict::Unknown)
                check(map, board, verdict, par);
        }
    }

    const Map m_crateRoom =
        seeded(mapWithProps(".....#../.....#../S......H/.....#../.....#..",
                            "'crates': [[2,3]], 'circuits': [{'plates': [[1,1]], 'gates': [[5,2]]}]"));

private slots:
    void eachPartIsNeededShapingOrIdle()
    {
        QCOMPARE(rolesOf(m_crateRoom), "crate:needed circuit:shaping");
        QCOMPARE(rolesOf(mapOf("L..../S..#H/C%###")), "key:shaping c4:idle cracked-wall:idle");
        QCOMPARE(rolesOf(mapOf("SLC%H", "'intent': {'decoys': [[1,0]]}")),
                 "key:decoy c4:needed cracked-wall:needed");
    }

    void partsAgreeWithAPlainSearch()
    {
        int compared = 0;
        forEachSmallMap(400, [&](const Map& map, const Board& whole, Verdict verdict, int par) {
            for (const PartFinding& finding : reviewOf(map).parts) {
                const Map lacking = without(map, finding.part);
                QCOMPARE(partsOf(lacking).size() + 1, partsOf(map).size());
                QCOMPARE(finding.verdictWithout == Verdict::Invalid, hasErrors(problemsOf(lacking)));
                const Board board(lacking);
                const auto [truth, parWithout] = plainSearch(board, board.start);
                if (truth == Verdict::Unknown || finding.verdictWithout == Verdict::Invalid)
                    continue;
                QCOMPARE(std::pair(finding.verdictWithout, finding.parWithout), std::pair(truth, parWithout));
                if (verdict == Verdict::Winnable && parWithout != par)
                    QCOMPARE(finding.role, truth == Verdict::Unwinnable ? Role::Needed : Role::Shaping);
                if (finding.role == Role::Idle && par <= 5)
                    QCOMPARE(winsOf(board, board.start, par), winsOf(whole, whole.start, par));
                ++compared;
            }
        });
        QVERIFY(compared > 300);
    }

    void equalParDoesNotMakeAPartIdle_data()
    {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QString>("roles");
        QTest::newRow("going round the crate is as long as pushing it")
            << valueOf(files::parseLevel(test::readFile(test::dataPath("faults/one-push.mapa"))))
            << "crate:needed circuit:shaping";
        QTest::newRow("only a longer way does without the push")
            << Level(mapOf("....#/S..../###.#/###.H",
                           "'crates': [[1,2]], 'circuits': [{'plates': [[4,2]], 'gates': [[3,0]]}]"))
            << "crate:needed circuit:shaping";
        QTest::newRow("a sentry closes one of two equal ways")
            << Level(mapOf("..*../...../S###H/.....", "'patrols': [[[2,3]]]")) << "guard:shaping";
        QTest::newRow("a key chooses between them") << Level(mapOf("..L../S###H/.....")) << "key:shaping";
    }

    void equalParDoesNotMakeAPartIdle()
    {
        QFETCH(const Level, level);
        QFETCH(const QString, roles);
        const Map map = seeded(std::get<Map>(level));
        QCOMPARE(rolesOf(map), roles);
        QVERIFY(reviewOf(map).parts.back().keepsPar);
        QVERIFY(sparePartsOf(map).empty());
    }

    void twoThatStandInForEachOtherAreNotBothRemoved()
    {
        const Map map = seeded(mapOf("SCCL%H"));
        QCOMPARE(rolesOf(map), "key:idle c4:idle c4:idle cracked-wall:needed");
        QVERIFY(
            (sparePartsOf(map) == std::vector<Part>{{PartKind::Key, {{3, 0}}}, {PartKind::C4, {{1, 0}}}}));
    }

    void shortcutsAgreeWithAPlainSearch()
    {
        std::map<Verdict, int> outcomes;
        forEachSmallMap(500, [&](const Map& map, const Board& board, Verdict verdict, int) {
            for (const Part& part : verdict == Verdict::Winnable ? partsOf(map) : std::vector<Part>()) {
                const Cells ground = groundOfUse(board, part.at());
                const auto truth = ground.contains(board.start.situation.snake)
                                       ? std::pair(Verdict::Unwinnable, 0)
                                       : plainSearch(board, board.start, ground);
                if (truth.first == Verdict::Unknown)
                    continue;
                const Shortcut shortcut = findShortcut(board, part.at());
                QCOMPARE(std::pair(shortcut.solution.verdict, shortcut.solution.par()), truth);
                QVERIFY(truth.first != Verdict::Winnable ||
                        std::ranges::find_first_of(shortcut.track, ground) == shortcut.track.end());
                ++outcomes[truth.first];
            }
        });
        QVERIFY(outcomes[Verdict::Winnable] > 100 && outcomes[Verdict::Unwinnable] > 50);
    }

    void eachKindOfPieceIsUsedInItsOwnWay()
    {
        const Board board(mapWithProps(
            "#.......*/........./S.......H",
            "'patrols': [[[8,2],[7,2]]], 'cameras': [{'at': [0,2], 'looks': '-d'}], 'ducts': [[[2,0],[5,0]]], 'circuits': [{'plates': [[3,1]], 'gates': [[7,0]]}]"));
        QVERIFY((groundOfUse(board, {8, 2}) == Cells{{7, 2}, {8, 2}}));
        QVERIFY((groundOfUse(board, {0, 2}) == Cells{{0, 1}, {0, 0}}));
        QVERIFY((groundOfUse(board, {2, 0}) == Cells{{2, 0}, {5, 0}}));
        QVERIFY((groundOfUse(board, {3, 1}) == Cells{{7, 0}}));
        QVERIFY(groundOfUse(board, {40, 1}).empty());
    }

    void aMoveThatLosesForGoodIsCounted()
    {
        const auto pitfallsOf = [](const Map& map) { return findPitfalls(Board(map), solve(map).moves); };
        QCOMPARE(pitfallsOf(mapOf("SC.%H/##.##")).percentFatal, 0);
        QVERIFY(pitfallsOf(mapOf("SC.%H/#%%##")).percentFatal > 0);
        QVERIFY(pitfallsOf(m_crateRoom).needsPlan() && pitfallsOf(m_crateRoom).turnsAway > 0);
    }

    void aLostMapShowsHowFarSnakeGets()
    {
        const Exploration reach = *reviewOf(mapOf("SL...L.H/####*###", "'patrols': [[[4,0]]]")).reach;
        QVERIFY((reach.reached.find(true) == std::vector<Cell>{{0, 1}, {1, 1}, {2, 1}, {3, 1}}));
        QCOMPARE(reach.missedGoal, (Cell{5, 1}));
        QCOMPARE(reviewOf(mapOf("SL#H")).reach->missedGoal, (Cell{3, 0}));
    }

    void heatIsWhereSnakeWouldBeSeen()
    {
        const Grid<int> heat = sightHeat(
            Board(mapWithProps("*...#./S....H",
                               "'patrols': [[[0,1],[2,1]]], 'cameras': [{'at': [4,1], 'looks': 'd---'}]")),
            8);
        QCOMPARE((QList{heat[{0, 0}], heat[{1, 0}], heat[{2, 0}], heat[{3, 0}], heat[{4, 0}]}),
                 (QList{2, 4, 2, 0, 2}));
    }

    void aGuardMovesAlongItsLapWithoutChangingIt()
    {
        for (const QString patrol : {"[0,3],[3,3],[3,2]", "[0,3],[2,3],[2,2],[0,2],[0,3]"}) {
            const Map start = mapOf("*.../..../..../S..H", "'patrols': [[" + patrol + "]]");
            std::vector<Cell> lap = cellsOf(lapOf(start.patrols[0]));
            QCOMPARE(periodOf(lapOf(start.patrols[0])), int(lap.size()));
            Map map = start;
            for (std::size_t turn = 0; turn < lap.size(); ++turn) {
                const Map before = map;
                std::rotate(lap.begin(), lap.begin() + 1, lap.end());
                QCOMPARE(advanceGuard(map, lap.back()), lap.front());
                QVERIFY(cellsOf(lapOf(map.patrols[0])) == lap);
                Map back = map;
                setGuardBack(back, lap.front());
                QVERIFY(back == before);
            }
            QVERIFY(map == start);
        }
    }

    void anIntentIsSavedAndOtherValuesOfItsKeyAreKept()
    {
        const Map map = mapOf("S.H", "'intent': {'mustUse': [[1,0]], 'locked': [[[0,0],[1,0]]]}");
        QCOMPARE(problemCodes(map), "");
        QVERIFY(valueOf(files::parseLevel(files::serialize(Level(map)))) == Level(map));
        QVERIFY(essenceOf(map) == essenceOf(mapOf("S.H")));
        for (const QString own : {"'fun'", "{'mustUse': 'the key'}", "{'mood': 'grim'}"})
            QVERIFY(mapOf("S.H", "'intent': " + own).info.unknownKeys.contains("intent"));
    }

    void aSpikeStandsAboveBothNeighbours()
    {
        QVERIFY((packs::spikesAmong({10, 70, std::nullopt, 20, 60, 65, 5, 90}) == std::vector{1}));
    }
};

PUERTAS_SUITE(AnalysisTest)

} // namespace puertas::snake

#include "analysistest.moc"
