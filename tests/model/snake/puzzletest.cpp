#include "model/snake/puzzles/puzzle.h"
#include "model/fixtures.h"
#include "model/jobs/steppedjob.h"
#include "model/snake/analysis/demands.h"
#include "model/snake/analysis/review.h"

#include <QTest>

namespace puertas::snake {

class PuzzleTest : public QObject {
    Q_OBJECT

    /// Every crate is pushed and every gate crossed, and par is well above any walk that ignores the enemies.
    static bool isNoMereWalk(const Map& puzzle, int par)
    {
        Map bare = puzzle;
        for (const Part& part : partsOf(puzzle))
            if (part.kind != PartKind::Key && part.kind != PartKind::Duct)
                bare = without(bare, part);
        for (const PlacedProp& placed : puzzle.props.all()) {
            if (placed.prop != Prop::Crate && placed.prop != Prop::Gate)
                continue;
            if (solveAvoiding(Board(puzzle), {placed.cell}).verdict != Verdict::Unwinnable)
                return false;
            bare.pieces.set(placed.cell, Piece::Wall);
        }
        const Solution walk = solve(bare);
        return !walk.isWinnable() || par > walk.par() + 2;
    }

private slots:
    /// Each line of the file is what `puertas generate puzzle` printed: the first seeds of each difficulty in
    /// turn.
    void aSeedKeepsItsPuzzleAndTheAnalysisApproves()
    {
        const QByteArrayList pinned =
            test::readFile(test::dataPath("frozen/puzzles.jsonl")).trimmed().split('\n');
        const int seeds = int(pinned.size()) / hardestPuzzle;
        for (int difficulty = 1; difficulty <= hardestPuzzle; ++difficulty) {
            for (int seed = 0; seed < seeds; ++seed) {
                const Map puzzle = *generatePuzzle(difficulty, seed);
                QVERIFY(Level(puzzle) == valueOf(files::parseLevel(pinned[(difficulty - 1) * seeds + seed])));
                const Solution best = solve(puzzle);
                const Review::Findings found = finished(Review(puzzle, best)).findings();
                QCOMPARE(found.count(Role::Needed) + found.count(Role::Shaping), int(found.parts.size()));
                const int score = demandsOf(Board(puzzle), best.moves).difficulty().score();
                QVERIFY(score >= puzzleBands[difficulty - 1].lowest &&
                        score <= puzzleBands[difficulty - 1].highest);
                QVERIFY(!ideasOf(puzzle).empty());
                QVERIFY(isNoMereWalk(puzzle, best.par()));
            }
        }
    }

    void anIdeaIsWhatEveryWinHas_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("idea");
        const auto add = [](const char* name, Idea idea, const char* rows, const char* keys) {
            QTest::newRow(name) << rows << keys << int(idea);
        };
        using enum Idea;
        add("crate, gate", CrateOpensGate, "S..##/#...H",
            "'crates': [[1,1]], 'circuits': [{'plates': [[2,1]], 'gates': [[3,0]]}]");
        add("guard, gate", GuardOpensGate, "S...H/#####/*..##",
            "'patrols': [[[0,0],[2,0]]], 'circuits': [{'plates': [[2,0]], 'gates': [[3,2]]}]");
        add("dog, gate", DogOpensGate, "S...H/#####/..###",
            "'dogs': [[0,0]], 'circuits': [{'plates': [[1,0]], 'gates': [[3,2]]}]");
        add("crate, camera", CrateBlindsCamera, "##.##/#...#/S...H",
            "'crates': [[2,1]], 'cameras': [{'at': [2,3], 'looks': 'd'}]");
        add("locker, guard", LockerHidesFromGuard, "###*#/S...H", "'patrols': [[[3,1]]], 'lockers': [[3,0]]");
        add("locker, camera", LockerHidesFromCamera, "##.##/S...H",
            "'lockers': [[2,0]], 'cameras': [{'at': [2,2], 'looks': 'd'}]");
    }

    void anIdeaIsWhatEveryWinHas()
    {
        QFETCH(QString, rows);
        QFETCH(const QString, keys);
        QFETCH(const int, idea);
        rows.prepend(keys.contains("cameras") ? "#####/" : "");
        QVERIFY(ideasOf(mapWithProps(rows, keys)) == std::vector{Idea(idea)});
    }

    void aWayRoundLeavesNoIdea()
    {
        QVERIFY(
            ideasOf(mapWithProps("...../S..../#...H",
                                 "'crates': [[1,1]], 'circuits': [{'plates': [[2,1]], 'gates': [[3,0]]}]"))
                .empty());
    }

    void itCanBeCancelled()
    {
        QVERIFY(!generatePuzzle(3, 1, [] { return true; }));
    }

    void aSideGoalIsJudgedByWhereSnakeWent()
    {
        const Map map = mapOf("...../SC%.H", "'sideGoal': 'no-blast', 'scenery': 'mine'");
        QCOMPARE(problemCodes(map), "");
        QVERIFY(valueOf(files::parseLevel(files::serialize(Level(map)))) == Level(map));
        QVERIFY(!meets(Board(map), movesOf("rrrr"), *map.sideGoal));
        QVERIFY(meets(Board(map), movesOf("rurrrd"), *map.sideGoal));
        QCOMPARE(problemCodes(mapOf("S.H", "'sideGoal': 'be quick', 'scenery': 3")),
                 "wrong-value wrong-value");
    }
};

PUERTAS_SUITE(PuzzleTest)

} // namespace puertas::snake

#include "puzzletest.moc"
