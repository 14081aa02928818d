#include "../fixtures.h"
#include "model/rules/core/grid.h"
#include "model/rules/core/random.h"

#include <set>

namespace puertas {

class CoreTest : public QObject {
    Q_OBJECT

private slots:
    void yGrowsUpward()
    {
        const Cell cell{3, 3};
        const std::array<Cell, 4> neighbours{{{3, 4}, {4, 3}, {3, 2}, {2, 3}}};
        for (std::size_t i = 0; i < neighbours.size(); ++i) {
            QCOMPARE(cell.toward(allDirections[i]), neighbours[i]);
            QCOMPARE(directionFrom(cell, neighbours[i]), allDirections[i]);
        }
        QCOMPARE(stepsBetween({1, 5}, {4, 1}), 7);
    }

    void gridEndsAtItsEdges()
    {
        const Grid<int> grid(3, 2);
        QVERIFY(grid.contains({0, 0}) && grid.contains({2, 1}));
        for (const Cell outside : {Cell{-1, 0}, {0, -1}, {3, 0}, {0, 2}})
            QVERIFY(!grid.contains(outside));
    }

    void gridFindsInReadingOrder()
    {
        Grid<int> grid(3, 2);
        const std::vector<Cell> cells{{1, 1}, {2, 1}, {0, 0}};
        for (const Cell cell : cells)
            grid.set(cell, 7);
        QCOMPARE(grid.find(7), cells);
        QCOMPARE(grid.count(7), 3);
    }

    void randomIsSplitMix64()
    {
        QCOMPARE(mix(0), 16294208416658607535ULL);
        Random random(1234567);
        for (const quint64 published :
             {6457827717110365317ULL, 3203168211198807973ULL, 9817491932198370423ULL})
            QCOMPARE(random.next(), published);
    }

    void betweenIncludesBothEnds()
    {
        Random random(1);
        std::set<int> drawn;
        for (int i = 0; i < 200; ++i)
            drawn.insert(random.between(-1, 2));
        QCOMPARE(drawn, (std::set{-1, 0, 1, 2}));
    }

    void takeGivesEachElementOnce()
    {
        Random random(1);
        std::vector list{1, 2, 3, 4};
        std::multiset<int> taken;
        while (!list.empty())
            taken.insert(random.take(list));
        QCOMPARE(taken, (std::multiset{1, 2, 3, 4}));
    }

    void everyProblemHasItsOwnNameAndAdvice()
    {
        QCOMPARE(problemNames.values().back(), ProblemCode::NoKey);
        std::set<QString> advice;
        for (const ProblemCode code : problemNames.values()) {
            QCOMPARE(problemNames.find(QString(problemNames[code])), code);
            QVERIFY(!describe({code}).isEmpty());
            QVERIFY(advice.insert(describe({code})).second);
        }
        QVERIFY(!problemNames.find(QString("No-Snake")));
    }

    void placesAreCountedAsOnScreen()
    {
        VERIFY_CONTAINS(describe({ProblemCode::BadPatrol, Cell{0, 2}}), "(0,2)");
        VERIFY_CONTAINS(describe({ProblemCode::NoWayDown, FloorRef{0}}), "Piso 1:");
        VERIFY_CONTAINS(describe({ProblemCode::UnknownKey, DoorRef{1, 2}, "%1"}),
                        "Piso 2, puerta 3: La clave «%1»");
    }

    void onlyErrorsStopALevelFromBeingPlayed()
    {
        QVERIFY(!whyUnplayable(mapOf("S.H", "'colour': 1")));
        const QStringList lines = whyUnplayable(mapOf("SSSSSSSH")).value().message.split('\n');
        QCOMPARE(lines.size(), 5);
        VERIFY_CONTAINS(lines.last(), "2 error");
    }
};

PUERTAS_SUITE(CoreTest)

} // namespace puertas

#include "coretest.moc"
