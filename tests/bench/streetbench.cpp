#include "bench/peak.h"
#include "model/halloween/streetgenerator.h"
#include "model/packs/campaign.h"
#include "model/rules/halloween/solver/besthaul.h"
#include "support/randomstreets.h"
#include "support/suite.h"
#include <QElapsedTimer>

namespace puertas::halloween {

class StreetBench : public QObject {
    Q_OBJECT

private slots:
    void campaign()
    {
        qint64 slowest = 0;
        for (const CampaignLevel& level : campaignOf(Game::Halloween)) {
            QElapsedTimer clock;
            clock.start();
            QVERIFY(bestHaul(std::get<Street>(level.load())).isProved);
            slowest = std::max(slowest, clock.elapsed());
        }
        qInfo("slowest %lld ms", slowest);
    }

    void generating()
    {
        std::vector<qint64> waits;
        for (Seed seed = 0; seed < 40; ++seed) {
            QElapsedTimer clock;
            clock.start();
            QVERIFY(generateStreet(hardestStreet, seed));
            waits.push_back(clock.elapsed());
        }
        std::ranges::sort(waits);
        qInfo("median %lld ms, slowest %lld", waits[waits.size() / 2], waits.back());
    }

    void randomStreets()
    {
        struct Batch {
            int width;
            int steps;
            int streets;
        };
        for (const Batch batch : {Batch{12, 20, 20}, {15, 30, 20}, {20, 50, 20}, {30, 200, 4}}) {
            int proved = 0;
            int candy = 0;
            qint64 total = 0;
            qint64 slowest = 0;
            for (int seed = 0; seed < batch.streets; ++seed) {
                const Street street = test::randomStreet(seed, batch.width, batch.steps);
                QElapsedTimer clock;
                clock.start();
                const Haul haul = bestHaul(street);
                total += clock.elapsed();
                slowest = std::max(slowest, clock.elapsed());
                proved += haul.isProved;
                candy += haul.candy;
            }
            qInfo("%d cells wide, %d steps: %d of %d proved, %d candies, mean %lld ms, slowest %lld",
                  batch.width, batch.steps, proved, batch.streets, candy, total / batch.streets, slowest);
        }
        test::reportPeakMemory();
    }
};

PUERTAS_SUITE(StreetBench)

} // namespace puertas::halloween

#include "streetbench.moc"
