#include "model/halloween/house.h"
#include "support/suite.h"

namespace puertas::halloween {

/// The exercise's cuantosCaramelosDarian.wtest.
class CandyGivenTest : public QObject {
    Q_OBJECT

private slots:
    void azucenaGivesTheTendernessOfWhatSheLikes()
    {
        QCOMPARE(Azucena().candyFor(harleyQuinn, Household{}), 9);
        QCOMPARE(Azucena().candyFor({"", 7, 3}, Household{}), 7);
        QCOMPARE(Azucena().candyFor({"", 9, 4}, Household{}), 5);
        QCOMPARE(Azucena().candyFor(venom, Household{}), 5);
    }

    void jorgeRationsBelowFifty()
    {
        for (const Costume& costume : wardrobe) {
            QCOMPARE(Jorge().candyFor(costume, Household{50}), 10);
            QCOMPARE(Jorge().candyFor(costume, Household{49}), 4);
        }
    }

    void sandraGivesMoreInATidyHouse()
    {
        for (const Costume& costume : wardrobe) {
            QCOMPARE(Sandra().candyFor(costume, Household{100, 2}), 8);
            QCOMPARE(Sandra().candyFor(costume, Household{100, 3}), 2);
        }
    }
};

PUERTAS_SUITE(CandyGivenTest)

} // namespace puertas::halloween

#include "candygiventest.moc"
