#include "model/rules/halloween/visit.h"
#include "support/suite.h"

namespace puertas::halloween {

/// The exercise's cuantosCaramelosDarian.wtest.
class CandyGivenTest : public QObject {
    Q_OBJECT

private slots:
    void azucenaGivesTheTendernessOfWhatSheLikes()
    {
        QCOMPARE(candyFor(ResidentId::Azucena, costumeOf(CostumeId::HarleyQuinn), Household{}), 9);
        QCOMPARE(candyFor(ResidentId::Azucena, {7, 3}, Household{}), 7);
        QCOMPARE(candyFor(ResidentId::Azucena, {9, 4}, Household{}), 5);
        QCOMPARE(candyFor(ResidentId::Azucena, costumeOf(CostumeId::Venom), Household{}), 5);
    }

    void jorgeRationsBelowFifty()
    {
        for (const CostumeId costume : costumeNames.values()) {
            QCOMPARE(candyFor(ResidentId::Jorge, costumeOf(costume), Household{50}), 10);
            QCOMPARE(candyFor(ResidentId::Jorge, costumeOf(costume), Household{49}), 4);
        }
    }

    void sandraGivesMoreInATidyHouse()
    {
        for (const CostumeId costume : costumeNames.values()) {
            QCOMPARE(candyFor(ResidentId::Sandra, costumeOf(costume), Household{100, 2}), 8);
            QCOMPARE(candyFor(ResidentId::Sandra, costumeOf(costume), Household{100, 3}), 2);
        }
    }
};

PUERTAS_SUITE(CandyGivenTest)

} // namespace puertas::halloween

#include "candygiventest.moc"
