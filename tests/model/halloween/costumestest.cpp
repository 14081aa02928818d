#include "model/halloween/night.h"
#include "support/suite.h"

namespace puertas::halloween {

/// The exercise's disfraces.wtest.
class CostumesTest : public QObject {
    Q_OBJECT

private slots:
    void theWardrobeIsTheExercises()
    {
        QCOMPARE(costumeOf(CostumeId::Venom), (Costume{0, 8}));
        QCOMPARE(costumeOf(CostumeId::Superheroe), (Costume{5, 0}));
        QCOMPARE(costumeOf(CostumeId::Ironman), (Costume{1, 4}));
        QCOMPARE(costumeOf(CostumeId::HarleyQuinn), (Costume{9, 2}));
    }

    void theSiblingsStartAsSuperheroes()
    {
        const Night night;
        QCOMPARE(night.rolo().image(), "rolo.png");
        QCOMPARE(night.tito().image(), "tito-superheroe.png");
        QCOMPARE(night.juanita().image(), "juanita-superheroe.png");
    }

    void eachChangesAlone()
    {
        Night night;
        const QSignalSpy tito(&night.tito(), &Kid::imageChanged);
        const QSignalSpy juanita(&night.juanita(), &Kid::imageChanged);
        night.apply(Dress{KidId::Tito, CostumeId::Venom});
        QCOMPARE(night.juanita().image(), "juanita-superheroe.png");
        night.apply(Dress{KidId::Juanita, CostumeId::HarleyQuinn});
        QCOMPARE(night.tito().image(), "tito-venom.png");
        QCOMPARE(night.juanita().image(), "juanita-harleyquinn.png");
        QCOMPARE(tito.size(), 1);
        QCOMPARE(juanita.size(), 1);
    }

    void anyCostumeFitsEither()
    {
        for (const KidId who : {KidId::Tito, KidId::Juanita})
            for (const CostumeId costume : costumeNames.values())
                QCOMPARE(inputFromText(toText(Dress{who, costume})), Input(Dress{who, costume}));
        for (const char* wrong : {"rolo:venom", "tito:", "tito:batman", "juanita", ""})
            QVERIFY2(!inputFromText(wrong), wrong);
    }
};

PUERTAS_SUITE(CostumesTest)

} // namespace puertas::halloween

#include "costumestest.moc"
