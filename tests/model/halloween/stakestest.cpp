#include "model/halloween/stakes.h"
#include "model/rules/halloween/solver/besthaul.h"
#include "support/randomstreets.h"
#include "support/suite.h"

namespace puertas::test {

class StakesTest : public QObject {
    Q_OBJECT

private slots:
    /// With more candy, less chaos or no Rolo, where those are not at stake, the best night brings the same.
    void whatIsNotAtStakeChangesNoHaul()
    {
        using namespace halloween;
        int hidden = 0;
        for (Seed seed = 0; seed < 60; ++seed) {
            Street street = randomStreet(seed, 6, 10);
            for (HouseSpec& house : street.houses)
                house.rota.resize(seed % 2 == 0 ? 1 : house.rota.size());
            const Stakes stakes = stakesOf(street);
            Haul best = bestHaul(street);
            for (HouseSpec& house : street.houses)
                house.start = {stakes.stock ? house.start.candy : 900,
                               stakes.chaos ? house.start.chaos : -20};
            QCOMPARE(bestHaul(street).candy, best.candy);
            if (!stakes.rota) {
                std::erase_if(best.steps, [](Step step) { return step.walker == KidId::Rolo; });
                QVERIFY(after(street, StreetState(street), best.steps).haul() >= best.candy);
            }
            hidden += !stakes.stock + !stakes.chaos + !stakes.rota;
        }
        QVERIFY(hidden > 30);
    }
};

PUERTAS_SUITE(StakesTest)

} // namespace puertas::test

#include "stakestest.moc"
