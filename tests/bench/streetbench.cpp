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
        for (const auto& [width, steps] : {std::pair(12, 20), {15, 30}, {20, 50}, {30, 200}}) {
            constexpr int streets = 4;
            int proved = 0;
            QElapsedTimer clock;
            clock.start();
            for (Seed seed = 0; seed < streets; ++seed)
                proved += bestHaul(test::randomStreet(seed, width, steps)).isProved;
            qInfo("%d cells wide, %d steps: %d of %d proved, mean %lld ms", width, steps, proved, streets,
                  clock.elapsed() / streets);
        }
        test::reportPeakMemory();
    }
};

PUERTAS_SUITE(StreetBench)

} // namespace puertas::halloween

#include "streetbench.moc"
