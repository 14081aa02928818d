#include "model/snake/puzzles/puzzle.h"
#include "model/fixtures.h"
#include "model/jobs/steppedjob.h"
#include "model/snake/analysis/review.h"

#include <QTest>

namespace puertas::snake {

class PuzzleTest : public QObject {
    Q_OBJECT

private slots:
    /// Each line of the file is what `puertas generate puzzle` printed: the first seeds of each difficulty in
    /// turn.
    void aSeedKeepsItsPuzzleAndTheAnalysisApproves()
    {
        const QByteArrayList pinned =
            test::readFile(test::dataPath("frozen/puzzles.jsonl")).trimmed().split('\n');
        const int seeds = int(pinned.size()) / hardestPuzzle;
        int lastTotal = 0;
        for (int difficulty = 1; difficulty <= hardestPuzzle; ++difficulty) {
            int total = 0;
            for (int seed = 0; seed < seeds; ++seed) {
                const Map puzzle = *generatePuzzle(difficulty, seed);
                QVERIFY(Level(puzzle) == valueOf(files::parseLevel(pinned[(difficulty - 1) * seeds + seed])));
                const Review::Findings found = finished(Review(puzzle, solve(puzzle))).findings();
                QCOMPARE(found.count(Role::Needed) + found.count(Role::Shaping), int(found.parts.size()));
                QVERIFY(difficulty < hardestPuzzle || found.difficulty->needsPlan());
                total += found.difficulty->score();
            }
            QVERIFY(total > std::exchange(lastTotal, total));
        }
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
