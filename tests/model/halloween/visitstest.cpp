#include "model/halloween/night.h"
#include "support/suite.h"

namespace puertas::halloween {

/// The exercise's visitasALaCasa.wtest.
class VisitsTest : public QObject {
    Q_OBJECT

private slots:
    void hostsTakeTurns()
    {
        House house;
        Tito tito;
        QCOMPARE(house.candy(), 100);
        QCOMPARE(house.chaos(), 0);
        for (const char* host : {"azucena", "jorge", "sandra", "azucena"}) {
            QCOMPARE(house.nextHost().id(), host);
            house.receive(tito);
        }
    }

    void roloOnlyMakesAMess()
    {
        House house;
        Rolo rolo;
        const QSignalSpy bag(&rolo, &Kid::bagChanged);
        house.receive(rolo);
        QCOMPARE(house.chaos(), 5);
        QCOMPARE(house.candy(), 99); // Azucena ate one.
        QVERIFY(bag.isEmpty());
    }

    void titoAsksAndMakesALittleMess()
    {
        House house;
        Tito tito;
        Visit visit;
        connect(&house, &House::visited, [&](const Visit& announced) { visit = announced; });
        const QSignalSpy bag(&tito, &Kid::bagChanged);
        house.receive(tito);
        QCOMPARE(house.candy(), 92);
        QCOMPARE(house.chaos(), 1);
        QCOMPARE(bag.value(0), QVariantList{7});
        QCOMPARE(visit.kid->id(), "tito");
        QCOMPARE(visit.host->id(), "azucena");
        QCOMPARE(visit.candyGiven, 7);
        QCOMPARE(visit.chaosMade, 1);
    }

    void nobodyGetsMoreThanIsLeft()
    {
        House house({3});
        Tito tito;
        house.receive(tito.sister());
        QCOMPARE(tito.sister().bag(), 3);
        QCOMPARE(house.candy(), 0);
        QCOMPARE(house.chaos(), 0);
    }

    void azucenaEatsOnlyIfFiveAreLeft()
    {
        for (const auto& [before, after] : {std::pair(12, 4), {11, 4}, {10, 3}}) {
            House house({before});
            Tito tito;
            house.receive(tito);
            QCOMPARE(house.candy(), after);
        }
    }

    void jorgeTidiesBelowZeroAndSandraDoesNothing()
    {
        House house;
        Tito tito;
        house.receive(tito.sister());
        house.receive(tito.sister());
        QCOMPARE(house.chaos(), -2);
        QCOMPARE(house.candy(), 80);
        house.receive(tito.sister());
        QCOMPARE(house.chaos(), -2);
        QCOMPARE(house.candy(), 70);
    }

    void theFunEndsWithoutCandyOrPastTwentyChaos()
    {
        QVERIFY(!Household({1, 20}).isFunOver());
        QVERIFY(Household({0, 0}).isFunOver());
        QVERIFY(Household({1, 21}).isFunOver());
    }
};

PUERTAS_SUITE(VisitsTest)

} // namespace puertas::halloween

#include "visitstest.moc"
