#include "model/halloween/night.h"
#include "support/suite.h"

namespace puertas::halloween {

/// The exercise's visitasALaCasa.wtest.
class VisitsTest : public QObject {
    Q_OBJECT

    /// The classic house, after some kids have come to it one after another.
    static HouseState after(std::initializer_list<KidId> kids, Household start = {})
    {
        HouseState house{start};
        for (const KidId kid : kids) {
            knock(classic::street().houses[0], house, kid, costumesFromHome);
            house.seen = 0;
        }
        return house;
    }

    static void play(Night& night, const QString& inputs)
    {
        for (const QString& text : inputs.split(' '))
            night.apply(inputFromText(text).value());
    }

private slots:
    void residentsTakeTurns()
    {
        Night night;
        QCOMPARE(night.house().household(), (Household{100, 0}));
        QStringList opened;
        for (const Resident* resident : night.house().residents())
            connect(resident, &Resident::opened,
                    [&opened, resident] { opened << residentNames[resident->id()]; });
        play(night, "left left up up up up up down up down up down up");
        QCOMPARE(opened.join(' '), "azucena jorge sandra azucena");
        QCOMPARE(night.house().nextResident().id(), ResidentId::Jorge);
    }

    void roloOnlyMakesAMess()
    {
        QCOMPARE(after({KidId::Rolo}).household, (Household{99, 5})); // Azucena ate one.
    }

    void titoAsksAndMakesALittleMess()
    {
        Night night;
        Visit visit;
        connect(&night.house(), &House::visited, [&](const Visit& announced) { visit = announced; });
        const QSignalSpy bag(&night.tito(), &Kid::bagChanged);
        play(night, "tito left left left left up up up up up");
        QCOMPARE(night.house().household(), (Household{92, 1}));
        QCOMPARE(bag.value(0), QVariantList{7});
        QVERIFY(visit.kid == KidId::Tito && visit.resident == ResidentId::Azucena);
        QCOMPARE(visit.candy, 7);
        QCOMPARE(visit.chaos, 1);
    }

    void nobodyGetsMoreThanIsLeft()
    {
        QCOMPARE(offerAt({}, {{3}}, KidId::Juanita, costumesFromHome), 3);
        QCOMPARE(after({KidId::Juanita}, {3}).household, (Household{0, 0}));
    }

    void azucenaEatsOnlyIfFiveAreLeft()
    {
        for (const auto& [before, left] : {std::pair(12, 4), {11, 4}, {10, 3}})
            QCOMPARE(after({KidId::Tito}, {before}).household.candy, left);
    }

    void jorgeTidiesBelowZeroAndSandraDoesNothing()
    {
        QCOMPARE(after({KidId::Juanita, KidId::Juanita}).household, (Household{80, -2}));
        QCOMPARE(after({KidId::Juanita, KidId::Juanita, KidId::Juanita}).household, (Household{70, -2}));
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
