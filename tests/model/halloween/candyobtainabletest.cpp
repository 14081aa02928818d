#include "model/rules/halloween/visit.h"
#include "support/suite.h"

namespace puertas::halloween {

/// The exercise's cuantosCaramelosPuedenConseguir.wtest.
class CandyObtainableTest : public QObject {
    Q_OBJECT

    /// From Azucena, Jorge and Sandra.
    static QList<int> offersTo(KidId kid, Costumes worn = costumesFromHome, const Household& house = {})
    {
        QList<int> offers;
        for (const ResidentId resident : residentNames.values())
            offers << couldGet(kid, worn, resident, house);
        return offers;
    }

    static constexpr Household messy{49, 3};
    static constexpr CostumeId harleyQuinn = CostumeId::HarleyQuinn;

private slots:
    void roloCouldGetOneOutOfPity()
    {
        QCOMPARE(offersTo(KidId::Rolo), (QList{1, 1, 1}));
        QCOMPARE(offersTo(KidId::Rolo, costumesFromHome, messy), (QList{1, 1, 1}));
    }

    void juanitaCouldGetTwoMore()
    {
        QCOMPARE(offersTo(KidId::Juanita), (QList{7, 12, 10}));
        QCOMPARE(offersTo(KidId::Juanita, {CostumeId::Superheroe, harleyQuinn}, messy), (QList{11, 6, 4}));
    }

    void titoDressedAsHisSisterCouldGetAsMuch()
    {
        QCOMPARE(offersTo(KidId::Tito), (QList{7, 12, 10}));
        QCOMPARE(offersTo(KidId::Tito, {harleyQuinn, harleyQuinn}, messy), (QList{11, 6, 4}));
    }

    void titoDressedOtherwiseCouldGetTheUsual()
    {
        QCOMPARE(offersTo(KidId::Tito, {CostumeId::Superheroe, harleyQuinn}), (QList{5, 10, 8}));
        QCOMPARE(offersTo(KidId::Tito, {harleyQuinn, CostumeId::Venom}, messy), (QList{9, 4, 2}));
    }

    void whatIsLeftDoesNotLimitTheOffer()
    {
        QCOMPARE(offersTo(KidId::Tito, costumesFromHome, {1}), (QList{7, 6, 10}));
    }
};

PUERTAS_SUITE(CandyObtainableTest)

} // namespace puertas::halloween

#include "candyobtainabletest.moc"
