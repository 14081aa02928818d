#include "../fixtures.h"

namespace puertas::snake {

class MapCheckTest : public QObject {
    Q_OBJECT

private slots:
    void codes_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("codes");
        const auto row = [](const char* name, const char* rows, const char* keys, const char* codes) {
            QTest::newRow(name) << rows << keys << codes;
        };
        row("sound", "SH", "", "");
        row("blank", "..", "", "no-snake no-exit");
        row("all dealt", "..", "'scatter': {'snake': true, 'exit': 'P'}", "");
        row("two Snakes", "SSH", "", "many-snakes");
        row("Snake drawn and dealt", "S.H", "'scatter': {'snake': true}", "many-snakes");
        row("both exits", "SHP", "", "many-exits");
        row("exit drawn and dealt", "S.H", "'scatter': {'exit': 'H'}", "many-exits");
        row("two Metal Gears", "SHMM", "", "many-metal-gears");
        row("Metal Gear drawn and dealt", "...M/..../SH..", "'scatter': {'metalGear': true}",
            "many-metal-gears");
        row("guard beside", "*SH", "", "enemy-too-close");
        row("Metal Gear diagonal", ".M/SH", "", "enemy-too-close");
        row("guard two cells along", "SH*", "", "");
        row("patrol over Snake and items", "S.*LCH", "'patrols': [[[2,0],[4,0],[0,0]]]", "");
        row("empty patrol", "SH*", "'patrols': [[]]", "bad-patrol");
        row("patrol without a guard", "SH.", "'patrols': [[[2,0]]]", "bad-patrol");
        row("patrol from outside", "SH*", "'patrols': [[[-1,0]]]", "bad-patrol");
        row("patrol to outside", "SH*", "'patrols': [[[2,0],[3,0]]]", "bad-patrol");
        row("two patrols for a guard", "SH*", "'patrols': [[[2,0]], [[2,0]]]", "bad-patrol");
        row("diagonal patrol", "..../SH*.", "'patrols': [[[2,0],[3,1]]]", "bad-patrol");
        row("patrol through a wall", "SH*#.", "'patrols': [[[2,0],[4,0]]]", "bad-patrol");
        row("patrol through a crack", "SH*%.", "'patrols': [[[2,0],[4,0]]]", "bad-patrol");
        row("patrol onto the exit", "SH*", "'patrols': [[[2,0],[1,0]]]", "bad-patrol");
        row("bad patrol and a deal", "S.*", "'patrols': [[], [[2,0],[9,9]]], 'scatter': {'exit': 'H'}",
            "bad-patrol bad-patrol");
        row("room for the key", "S.H", "'scatter': {'keys': 1}", "");
        row("no room for two", "S.H", "'scatter': {'keys': 2}", "no-room");
        row("no room off Snake's row", "S.......H", "'scatter': {'guards': 1}", "no-room");
        row("only odd cells for Metal Gear", "###./####/SH##", "'scatter': {'metalGear': true}", "no-room");
        row("only patrolled cells for the exit", "S#*.",
            "'patrols': [[[2,0],[3,0]]], 'scatter': {'exit': 'H'}", "no-room");
        row("unknown keys", "SH", "'a': 1, 'scatter': {'b': 2}", "unknown-key unknown-key");
    }

    void codes()
    {
        QFETCH(const QString, rows);
        QFETCH(const QString, keys);
        QTEST(problemCodes(mapOf(rows, keys)), "codes");
    }

    void aBadPatrolNamesItsCause()
    {
        for (const auto& [patrols, words] : {std::pair("[[3,0]]", "no empieza en un guardia"),
                                             {"[[2,0]], [[2,0]]", "más de una ronda"},
                                             {"[[2,0],[4,0]]", "se sale del mapa"},
                                             {"[[2,0],[3,1]]", "en diagonal"},
                                             {"[[2,0],[2,1]]", "corta el paso"}})
            VERIFY_CONTAINS(
                describe(problemsOf(mapOf("..#./SH*.", QString("'patrols': [%1]").arg(patrols))).at(0)),
                words);
    }

    void problemsPointAtTheirCell()
    {
        const Problems expected{{ProblemCode::ManyExits, Cell{4, 0}},
                                {ProblemCode::EnemyTooClose, Cell{1, 1}},
                                {ProblemCode::BadPatrol, Cell{3, 1}, {}, PatrolFault::Blocked}};
        QCOMPARE(problemsOf(mapOf(".*.#./S..HH", "'patrols': [[[1,1],[4,1]]]")), expected);
    }
};

PUERTAS_SUITE(MapCheckTest)

} // namespace puertas::snake

#include "mapchecktest.moc"
