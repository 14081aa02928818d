#include "playing.h"

namespace puertas::snake {

/// The enemies' part of a turn.
class EnemiesTest : public QObject {
    Q_OBJECT

    /// Snake paces in a walled-off cell above the rows, which must be four wide.
    static Map yard(const QString& rows, const QString& keys = {})
    {
        return mapOf("S.#H/####/" + rows, keys);
    }

    /// Where a guard is after each turn, as "xy xy".
    static QString trail(const Map& map, int turns, int guard = 0)
    {
        History history(map);
        QStringList cells;
        for (int turn = 0; turn < turns; ++turn) {
            history.append({turn % 2 == 0 ? Direction::Right : Direction::Left});
            const Cell cell = history.last().guards[guard].cell;
            cells << QString("%1%2").arg(cell.x).arg(cell.y);
        }
        return cells.join(' ');
    }

    static Cell metalGearAfter(const QString& rows, const QString& moves, const QString& keys = {})
    {
        return stateAfter(mapOf(rows, keys), moves).situation.metalGear.value();
    }

private slots:
    void wanderersFollowTheFormula()
    {
        const std::array<Cell, 2> starts{{{1, 4}, {2, 1}}};
        for (const Seed seed : {0U, 1U, 2U, 3U, 77U, 4294967295U}) {
            const State state =
                stateAfter(yard("..../.*../..../..../..*./....", QString("'seed': %1").arg(seed)), "r");
            for (const int guard : {0, 1})
                QCOMPARE(state.guards[guard].cell,
                         starts[guard].toward(allDirections[mix(mix(seed) + 65536 + guard) % 4]));
        }
    }

    void guardsStayOutOfCracksAndExits()
    {
        QCOMPARE(trail(mapOf("S.##/###%/##H*"), 2), "30 30");
        QCOMPARE(stateAfter(mapOf("SC%...*#H", "'patrols': [[[6,0]]]"), "rr").situation.snake, (Cell{2, 0}));
        QVERIFY(!Board(mapOf("SC%H")).isOpenGround({2, 0}));
    }

    void guardsWalkOverItemsAndLeaveThem()
    {
        const Map map = yard("*LC.", "'patrols': [[[0,0],[3,0]]]");
        QCOMPARE(trail(map, 3), "10 20 30");
        const Situation situation = stateAfter(map, "rlr").situation;
        QCOMPARE(situation.keysLeft.size() + situation.c4Left.size(), 2);
    }

    void guardsMoveOneAfterAnother()
    {
        QCOMPARE(trail(yard(".**#"), 1, 1), "10");
        QCOMPARE(trail(yard("**.#"), 1, 0), "00");
    }

    void anOpenPatrolWalksBackAndForth()
    {
        QCOMPARE(trail(yard("..../*...", "'patrols': [[[0,0],[2,0],[2,1]]]"), 7), "10 20 21 20 10 00 10");
    }

    void aClosedPatrolLoops()
    {
        QCOMPARE(trail(yard("..../*...", "'patrols': [[[0,0],[1,0],[1,1],[0,1],[0,0]]]"), 5),
                 "10 11 01 00 10");
    }

    void aSentryStays()
    {
        QCOMPARE(trail(yard(".*..", "'patrols': [[[1,0]]]"), 2), "10 10");
        QCOMPARE(trail(yard(".*..", "'patrols': [[[1,0],[1,0]]]"), 2), "10 10");
    }

    void aPatrolWaitsWhileItsCellIsTaken()
    {
        const Map map = yard("**../....", "'patrols': [[[0,1],[2,1]], [[1,1],[1,0]]]");
        QCOMPARE(trail(map, 3), "01 11 21");
    }

    void metalGearPrefersUpThenRightThenDown()
    {
        QCOMPARE(metalGearAfter("H..S./...../M....", "r"), (Cell{0, 1}));
        QCOMPARE(metalGearAfter("M..../...../H..S.", "r"), (Cell{1, 2}));
        QCOMPARE(metalGearAfter("....M/...../.S..H", "l"), (Cell{4, 1}));
    }

    void metalGearMovesEvenIfThatLeadsAway() { QCOMPARE(metalGearAfter("HS.#M.", "r"), (Cell{5, 0})); }

    void metalGearStaysWhenBoxedIn()
    {
        QCOMPARE(metalGearAfter("S.%MH", "r"), (Cell{3, 0}));
        QCOMPARE(metalGearAfter("S.#*MH", "r"), (Cell{4, 0}));
    }

    void metalGearMovesAfterTheGuards() { QCOMPARE(metalGearAfter("S.#.*MH", "r"), (Cell{4, 0})); }
};

PUERTAS_SUITE(EnemiesTest)

} // namespace puertas::snake

#include "enemiestest.moc"
