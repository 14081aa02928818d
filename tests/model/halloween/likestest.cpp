#include "model/rules/halloween/visit.h"
#include "support/suite.h"

namespace puertas::halloween {

/// The exercise's leGusta.wtest.
class LikesTest : public QObject {
    Q_OBJECT

    static QString likedBy(ResidentId resident)
    {
        QStringList names;
        for (const CostumeId costume : costumeNames.values())
            if (likes(resident, costumeOf(costume)))
                names << costumeNames[costume];
        return names.join(' ');
    }

private slots:
    void azucenaLikesTheAdorable()
    {
        QCOMPARE(likedBy(ResidentId::Azucena), "harleyQuinn");
        QVERIFY(likes(ResidentId::Azucena, {7, 3}));
        QVERIFY(!likes(ResidentId::Azucena, {6, 3}));
        QVERIFY(!likes(ResidentId::Azucena, {7, 4}));
    }

    void jorgeLikesTheTerrifying()
    {
        QCOMPARE(likedBy(ResidentId::Jorge), "venom");
        QVERIFY(likes(ResidentId::Jorge, {10, 8}));
        QVERIFY(!likes(ResidentId::Jorge, {0, 7}));
    }

    void sandraLikesMoreTendernessThanTerror()
    {
        QCOMPARE(likedBy(ResidentId::Sandra), "superheroe harleyQuinn");
        QVERIFY(likes(ResidentId::Sandra, {5, 4}));
        QVERIFY(!likes(ResidentId::Sandra, {5, 5}));
    }
};

PUERTAS_SUITE(LikesTest)

} // namespace puertas::halloween

#include "likestest.moc"
