#include "model/snake/classics.h"
#include "model/snake/map.h"
#include "playing.h"

namespace puertas::snake {

/// Snake's part of a turn.
class TurnTest : public QObject {
    Q_OBJECT

    /// What the last of some moves reports.
    static Events eventsOfLast(const Map& map, const QString& moves)
    {
        State state = stateAfter(map, moves.chopped(1));
        return playTurn(Board(map), state, movesOf(moves).back()).events;
    }

    static std::vector<Cell> captors(const Map& map, const QString& moves)
    {
        const Events events = eventsOfLast(map, moves);
        std::vector<Cell> cells;
        for (const Watcher& watcher : std::get<event::Seen>(events.back()).by)
            cells.push_back(watcher.cell);
        return cells;
    }

private slots:
    void lastMove_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("patrols");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* name, const char* rows, const char* patrols, const char* moves,
                            const char* result) {
            QTest::newRow(name) << rows << patrols << moves << result;
        };

        row("top edge", "S.H", "", "u", "edge");
        row("bottom edge", "S.H", "", "d", "edge");
        row("left edge", "S.H", "", "l", "edge");
        row("right edge", "H.S", "", "r", "edge");
        row("wall", "S#H", "", "r", "wall");
        row("C4 does not open a wall", "SC#H", "", "rr", "wall");
        row("enemy", "S*H", "[[1,0]]", "r", "enemy");
        row("exit", "SH", "", "r", "won");
        row("a key is left", "LLSH", "", "lrr", "locked");
        row("every key taken", "LLSH", "", "llrrr", "won");
        row("Metal Gear lives", "SH#M", "", "r", "locked");
        row("C4 may be left behind", "CSH", "", "r", "won");
        row("cracked wall without C4", "S%H", "", "r", "no-c4");
        row("reinforced exit without C4", "SP", "", "r", "no-c4");
        row("locked comes before C4", "LSP", "", "r", "locked");
        row("reinforced exit", "SCP", "", "rr", "won");
        row("a blast spends the C4", "SC%P", "", "rrr", "no-c4");
        row("C4 is picked up once", "SC%P", "", "rrlrr", "no-c4");
        row("a blown wall stays open", "SC%H", "", "rrlrr", "won");
        row("guard three steps from the wall", "SC%H#*", "[[5,0]]", "rr", "noise");
        row("guard four steps from the wall", "SC%H##*", "[[6,0]]", "rr", "playing");
        row("noise counts both axes", "####*/SCP##", "[[4,1]]", "rr", "noise");
        row("a blown wall makes no noise", "SC%H##*./#####...", "[[6,1],[7,1],[7,0],[5,0]]", "rrlrlr",
            "playing");
        row("Metal Gear hears nothing", "SC%#MH", "", "rr", "playing");
        row("next to a guard", "S.*H", "[[2,0]]", "r", "captured");
        row("diagonal to a guard", "..*/S.H", "[[2,1]]", "r", "playing");
        row("seen before the guard walks off", "S.*.H", "[[2,0],[3,0]]", "r", "captured");
        row("seen after the guard walks up", "S..*H", "[[3,0],[2,0]]", "r", "captured");
        row("the exit wins beside a guard", "SH*", "[[2,0]]", "r", "won");
        row("Metal Gear walks up", "S..MH", "", "r", "captured");
        row("planting without C4", "S..#MH", "", "R", "cannot-plant");
        row("planting without Metal Gear", "SC.H", "", "rR", "cannot-plant");
        row("planting twice", "SCC..#MH", "", "rrRR", "cannot-plant");
        row("planting into a wall", "SC#MH", "", "rR", "wall");
        row("planting and blasting with one C4", "SC%#MH", "", "rR", "no-c4");
        row("planting and blasting with two", "SCC%#MH", "", "rrR", "playing");
    }

    void lastMove()
    {
        QFETCH(const QString, rows);
        QFETCH(const QString, patrols);
        QFETCH(const QString, moves);
        QFETCH(const QString, result);
        const Map map = mapOf(rows, "'patrols': [" + patrols + ']');
        const State before = stateAfter(map, moves.chopped(1));
        QCOMPARE(before.turn, moves.size() - 1);

        State after = before;
        const auto refusal = playTurn(Board(map), after, movesOf(moves).back()).refusal;
        QCOMPARE(refusal ? refusalNames[*refusal] : statusNames[after.situation.status], result);
        QCOMPARE(after == before, refusal.has_value());
        QCOMPARE(leadsToCapture(Board(map), before, movesOf(moves).back()), result == "captured");
    }

    void aChargeStaysBehindAndCanBeTakenBack()
    {
        const Map map = mapOf("SC.#MH");
        QCOMPARE(stateAfter(map, "rR").situation.charge, (Cell{1, 0}));
        QCOMPARE(stateAfter(map, "rR").situation.c4, 0);
        QVERIFY(!stateAfter(map, "rRl").situation.charge);
        QCOMPARE(stateAfter(map, "rRl").situation.c4, 1);
    }

    void plantingWhileBlastingSpendsTwo() { QCOMPARE(stateAfter(mapOf("SCC%#MH"), "rrR").situation.c4, 0); }

    void aChargeTakesOneArmor()
    {
        const Situation hit = stateAfter(mapOf("M.SC....H"), "rRr").situation;
        QCOMPARE(hit.metalGear, (Cell{3, 0}));
        QCOMPARE(hit.armor, 2);
        QVERIFY(!hit.charge);
    }

    void metalGearIsGoneBeforeItCanCapture()
    {
        const QString rows = "M...SC..H";
        const Situation destroyed = stateAfter(mapOf(rows, "'armor': 1"), "rlRr").situation;
        QCOMPARE(destroyed.status, Status::Playing);
        QVERIFY(!destroyed.metalGear);
        // Snake ends one step from the charge as Metal Gear treads on it.
        const QString loop = "M....SC..H";
        QCOMPARE(stateAfter(mapOf(loop, "'armor': 1"), "rrlRrl").situation.status, Status::Playing);
        QCOMPARE(stateAfter(mapOf(loop, "'armor': 2"), "rrlRrl").situation.status, Status::Captured);
    }

    void captorsAreThoseOneStepAway()
    {
        const Map map = mapOf("...*/S..*/..*H", "'patrols': [[[3,2]], [[3,1]], [[2,0]]]");
        QCOMPARE(captors(map, "rr"), (std::vector<Cell>{{3, 1}, {2, 0}}));
    }

    void aTurnReportsWhatHappenedInOrder()
    {
        const Events events = eventsOfLast(mapOf("M.SCL..H#*.", "'patrols': [[[9,0],[10,0]]]"), "rR");
        QCOMPARE(events.size(), 5U);
        QCOMPARE(std::get<event::Planted>(events[0]).cell, (Cell{3, 0}));
        QVERIFY(std::get<event::Stepped>(events[1]).who == Actor{Actor::Kind::Snake});
        QCOMPARE(std::get<event::PickedUp>(events[2]).piece, Piece::Key);
        QCOMPARE(std::get<event::Stepped>(events[3]).direction, Direction::Left);
        QVERIFY(std::get<event::Stepped>(events[4]).who == Actor{Actor::Kind::MetalGear});
    }

    void aCrowdPlansAsAFewGuardsWould()
    {
        Map field = openField(9, 9);
        field.scatter.guards = 20;
        const Board board(valueOf(deal(field, 1)));
        const Guards all = planGuards({board, board.start.situation, board.start.guards}, 1);
        for (std::size_t i = 0; i < all.size(); ++i) {
            // Each sees the earlier ones moved, and the later ones still in place.
            Guards soFar = board.start.guards;
            std::copy_n(all.begin(), i, soFar.begin());
            const Field searched{board, board.start.situation, soFar};
            const auto around = board.tiles.neighbours(soFar[i].cell);
            QVERIFY(all[i] == soFar[i]
                        ? std::ranges::none_of(around, [&](Cell cell) { return searched.isFree(cell); })
                        : searched.isFree(all[i].cell));
        }
    }
};

PUERTAS_SUITE(TurnTest)

} // namespace puertas::snake

#include "turntest.moc"
