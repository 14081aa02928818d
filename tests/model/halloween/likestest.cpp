#include "model/halloween/resident.h"
#include "support/suite.h"

namespace puertas::halloween {

/// The exercise's leGusta.wtest.
class LikesTest : public QObject {
    Q_OBJECT

    static QString likedBy(const Resident& resident)
    {
        QStringList names;
        for (const Costume& costume : wardrobe)
            if (resident.likes(costume))
                names << costume.name;
        return names.join(' ');
    }

private slots:
    void azucenaLikesTheAdorable()
    {
        QCOMPARE(likedBy(Azucena()), "harleyQuinn");
        QVERIFY(Azucena().likes({"", 7, 3}));
        QVERIFY(!Azucena().likes({"", 6, 3}));
        QVERIFY(!Azucena().likes({"", 7, 4}));
    }

    void jorgeLikesTheTerrifying()
    {
        QCOMPARE(likedBy(Jorge()), "venom");
        QVERIFY(Jorge().likes({"", 10, 8}));
        QVERIFY(!Jorge().likes({"", 0, 7}));
    }

    void sandraLikesMoreTendernessThanTerror()
    {
        QCOMPARE(likedBy(Sandra()), "superheroe harleyQuinn");
        QVERIFY(Sandra().likes({"", 5, 4}));
        QVERIFY(!Sandra().likes({"", 5, 5}));
    }
};

PUERTAS_SUITE(LikesTest)

} // namespace puertas::halloween

#include "likestest.moc"
