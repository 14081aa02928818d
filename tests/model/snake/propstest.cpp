#include "model/files/textboard.h"
#include "model/snake/map.h"
#include "model/snake/mission.h"
#include "playing.h"
#include "support/randommaps.h"

namespace puertas::snake {

class PropsTest : public QObject {
    Q_OBJECT

    static std::optional<Refusal> refusalAfter(const Map& map, const QString& moves)
    {
        State state = stateAfter(map, moves.chopped(1));
        return playTurnQuietly(Board(map), state, movesOf(moves).back());
    }

    static Situation after(const Map& map, const QString& moves) { return stateAfter(map, moves).situation; }

private slots:
    void aCrateIsPushedOnlyOntoBareFreeFloor()
    {
        QCOMPARE(after(mapWithProps("S...H", "'crates': [[1,0]]"), "rr").crates[0], (Cell{3, 0}));
        for (const char* row : {"S.H", "S.LH", "S.CH", "S.#H", "S.%H"})
            QCOMPARE(refusalAfter(mapWithProps(row, "'crates': [[1,0]]"), "r"), Refusal::Crate);
        for (const char* beyond : {"'crates': [[1,0],[2,0]]", "'crates': [[1,0]], 'lockers': [[2,0]]",
                                   "'crates': [[1,0]], 'ducts': [[[2,0],[3,0]]]"})
            QCOMPARE(refusalAfter(mapWithProps("S...H", beyond), "r"), Refusal::Crate);
    }

    void aGateNeedsEveryPlateAndStaysOpenWhileStoodIn()
    {
        const Map map = mapWithProps(
            "S.../#..H", "'crates': [[1,1]], 'circuits': [{'plates': [[2,1],[1,0]], 'gates': [[2,0]]}]");
        Mission mission(map);
        QSignalSpy moved(&mission, &Mission::gatesMoved);
        for (const Move move : movesOf("rdr")) {
            QCOMPARE(mission.field().hasClosedGateAt({2, 0}), mission.state().turn < 2);
            mission.play(move);
        }
        QVERIFY(!mission.field().hasClosedGateAt({2, 0}));
        QCOMPARE(moved.size(), 1);
        QCOMPARE(
            refusalAfter(mapWithProps(".S.H", "'circuits': [{'plates': [[0,0]], 'gates': [[2,0]]}]"), "lrr"),
            Refusal::Gate);
    }

    void aCrateHoldsUpAPatrolWhoseArrowWasAlreadyShown()
    {
        const Map map = mapWithProps("*..H/#.##/#S##", "'crates': [[1,1]], 'patrols': [[[0,2],[2,2]]]");
        QCOMPARE(Mission(map).guards()[0]->nextStep(), Direction::Right);
        QCOMPARE(stateAfter(map, "u").guards[0].cell, (Cell{0, 2}));
    }

    void aCameraSeesBeforeAndAfterItTurns()
    {
        const auto statusWith = [](const QString& looks, const QString& more = {}) {
            return after(mapWithProps("#..../#.S.H",
                                      "'cameras': [{'at': [0,1], 'looks': '" + looks + "'}]" + more),
                         "u")
                .status;
        };
        QCOMPARE(statusWith("r-"), Status::Captured);
        QCOMPARE(statusWith("-r"), Status::Captured);
        QCOMPARE(statusWith("--r"), Status::Playing);
        for (const char* cover : {", 'crates': [[1,1]]", ", 'lockers': [[1,1]]", ", 'lockers': [[2,1]]",
                                  ", 'circuits': [{'plates': [[1,0]], 'gates': [[1,1]]}]"})
            QCOMPARE(statusWith("r", cover), Status::Playing);
    }

    void onlyALockerLetsSnakeWait()
    {
        const Map map = mapWithProps("S.#H/*...", "'lockers': [[1,1]], 'patrols': [[[0,0],[3,0]]]");
        QCOMPARE(refusalAfter(map, "w"), Refusal::CannotWait);
        QCOMPARE(after(map, "rww").status, Status::Playing);
        QCOMPARE(stateAfter(map, "rww").guards[0].cell, (Cell{3, 0}));
    }

    void aDuctIsCrossedInOneTurn()
    {
        Mission mission(mapWithProps("S.#.H", "'ducts': [[[1,0],[3,0]]]"));
        const QSignalSpy crawled(&mission, &Mission::crawled);
        mission.play({Direction::Right});
        QCOMPARE(mission.snake().position(), (Cell{3, 0}));
        QCOMPARE(crawled.size(), 1);
    }

    void aDogComesWithinFourStepsUnlessSnakeHides()
    {
        QCOMPARE(after(mapWithProps("S......H", "'dogs': [[6,0]]"), "r").dogs[0], (Cell{6, 0}));
        QCOMPARE(after(mapWithProps("S......H", "'dogs': [[6,0]]"), "rr").dogs[0], (Cell{5, 0}));
        QCOMPARE(after(mapWithProps("S......H", "'dogs': [[6,0]], 'lockers': [[2,0]]"), "rr").dogs[0],
                 (Cell{6, 0}));
    }

    void problems_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("codes");
        const auto row = [](const char* keys, const char* codes) { QTest::newRow(keys) << keys << codes; };
        row("'crates': [[2,1]], 'circuits': [{'plates': [[2,1],[0,1],[4,0]], 'gates': [[3,1]]}]", "");
        row("'crates': [[9,9]]", "bad-piece");
        row("'lockers': [[0,1]]", "bad-piece");
        row("'crates': [[2,1]], 'dogs': [[2,1]]", "bad-piece");
        row("'ducts': [[[2,1],[2,1]]]", "bad-piece");
        row("'cameras': [{'at': [2,1], 'looks': 'r'}]", "bad-piece");
        row("'circuits': [{'plates': [[2,1]], 'gates': []}]", "bad-piece");
        row("'dogs': [[1,0]]", "enemy-too-close");
        row("'cameras': [{'at': [0,0], 'looks': 'u-'}]", "enemy-too-close");
        row("'cameras': [{'at': [0,0], 'looks': '-u', 'zoom': 2}]", "unknown-key");
        row("'lockers': [[3,0]], 'patrols': [[[4,0],[2,0]]]", "bad-patrol");
        row("'crates': [[3,0]], 'patrols': [[[4,0],[2,0]]]", "");
    }

    void problems()
    {
        QFETCH(const QString, keys);
        QFETCH(const QString, codes);
        const Map map = mapWithProps("S...H/#...*", keys);
        QCOMPARE(problemCodes(map), codes);
        QCOMPARE(valueOf(files::parseLevel(files::serialize(map))), Level(map));
    }

    void onlyWhatHasPropsIsVersion2()
    {
        const Map map = mapWithProps("S..H", "'crates': [[1,0]]");
        QCOMPARE(files::serialize(Replay(Recording{map, {}})).count("\"version\": 2"), 2);
        QVERIFY(files::serialize(mapWithProps("S..H", "'crates': []")).contains("\"version\": 1"));
        QVERIFY(mapOf("S..H", "'crates': [[1,0]]") == map);
        QCOMPARE(files::lostInTextBoard(map).size(), 1);
    }

    void aDealScattersOntoEmptyCellsOutOfSight()
    {
        const Map map = mapWithProps(
            "#...../....../....../......",
            "'cameras': [{'at': [0,3], 'looks': 'r'}], 'dogs': [[5,0]], 'lockers': [[2,2],[3,1]], "
            "'circuits': [{'plates': [[1,1]], 'gates': [[4,2]]}], 'scatter': {'snake': true, 'exit': 'H', 'keys': 3, 'guards': 1}");
        for (Seed seed = 0; seed < 100; ++seed) {
            const Map dealt = valueOf(deal(map, seed));
            QCOMPARE(problemCodes(dealt), "");
            QCOMPARE((dealt.pieces[{1, 1}]), Piece::Floor);
        }
    }

    void dangerMarksAreExactAndUndoGoesBack()
    {
        int marked = 0;
        for (Seed seed = 0; seed < 600; ++seed) {
            const Map map = test::randomMapWithProps(seed);
            if (!problemsOf(map).empty())
                continue;
            Mission mission(map);
            Random random(seed);
            for (int tries = 0; tries < 30 && mission.status() == Status::Playing; ++tries) {
                const State before = mission.state();
                const Move move = random.pick(movesOf("urdlw"));
                const Cell target = move.targetFrom(before.situation.snake);
                const bool isMarked = std::ranges::count(mission.dangerousCells(), target) > 0;
                mission.play(move);
                if (mission.state() == before)
                    continue;
                QVERIFY2(isMarked == (mission.status() == Status::Captured),
                         files::serialize(Replay(mission.recording())));
                marked += isMarked;
                mission.undo();
                QCOMPARE(mission.state(), before);
                mission.redo();
            }
        }
        QVERIFY(marked > 50);
    }
};

PUERTAS_SUITE(PropsTest)

} // namespace puertas::snake

#include "propstest.moc"
