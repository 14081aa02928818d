#include "model/halloween/house.h"
#include "model/halloween/kid.h"
#include "support/suite.h"

namespace puertas::halloween {

/// The exercise's cuantosCaramelosPuedenConseguir.wtest.
class CandyObtainableTest : public QObject {
    Q_OBJECT

    /// From Azucena, Jorge and Sandra.
    static QList<int> offersTo(const Kid& kid, const Household& house = Household{})
    {
        return {kid.couldGet(Azucena(), house), kid.couldGet(Jorge(), house), kid.couldGet(Sandra(), house)};
    }

private slots:
    void roloCouldGetOneOutOfPity()
    {
        QCOMPARE(offersTo(Rolo()), (QList{1, 1, 1}));
        QCOMPARE(offersTo(Rolo(), Household{49, 3}), (QList{1, 1, 1}));
    }

    void juanitaCouldGetTwoMore()
    {
        Tito tito;
        QCOMPARE(offersTo(tito.sister()), (QList{7, 12, 10}));
        tito.sister().wear(harleyQuinn);
        QCOMPARE(offersTo(tito.sister(), Household{49, 3}), (QList{11, 6, 4}));
    }

    void titoDressedAsHisSisterCouldGetAsMuch()
    {
        Tito tito;
        QCOMPARE(offersTo(tito), (QList{7, 12, 10}));
        tito.wear(harleyQuinn);
        tito.sister().wear(harleyQuinn);
        QCOMPARE(offersTo(tito, Household{49, 3}), (QList{11, 6, 4}));
    }

    void titoDressedOtherwiseCouldGetTheUsual()
    {
        Tito tito;
        tito.sister().wear(harleyQuinn);
        QCOMPARE(offersTo(tito), (QList{5, 10, 8}));
        tito.wear(harleyQuinn);
        tito.sister().wear(venom);
        QCOMPARE(offersTo(tito, Household{49, 3}), (QList{9, 4, 2}));
    }

    void whatIsLeftDoesNotLimitTheOffer() { QCOMPARE(offersTo(Tito(), Household{1}), (QList{7, 6, 10})); }
};

PUERTAS_SUITE(CandyObtainableTest)

} // namespace puertas::halloween

#include "candyobtainabletest.moc"
