#include "model/fixtures.h"
#include "model/rules/snake/solver/fairdeal.h"
#include "model/snake/classics.h"
#include "model/snake/map.h"

#include <QCryptographicHash>

namespace puertas::snake {

/// The solver chooses among deals, so a change to it could change what a seed gives. These digests are of
/// what release 1 dealt.
class SeedsTest : public QObject {
    Q_OBJECT

    template <typename DealOf>
    static QByteArray digestOf(int count, DealOf dealOf)
    {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (int i = 0; i < count; ++i) {
            const Result<Map> dealt = dealOf(i);
            hash.addData(dealt ? files::serialize(Level(*dealt)) : QByteArray("none"));
        }
        return hash.result().toHex().left(16);
    }

private slots:
    void classics()
    {
        const auto digest = [](Classic classic) {
            return digestOf(100, [=](int seed) { return fairDeal(classicMap(classic), seed); });
        };
        QCOMPARE(digest(Classic::Hangar), "cc4fa19b28cf6cf8");
        QCOMPARE(digest(Classic::Almacen), "1ee6323e8b6f7883");
        QCOMPARE(digest(Classic::MetalGear), "194f56d0e76d3575");
    }

    void openFields()
    {
        QCOMPARE(
            digestOf(100, [](int seed) { return fairDeal(openField(4 + seed % 17, 4 + seed % 13), seed); }),
            "774e7b653e85a6fa");
    }

    void dailyMissions()
    {
        const auto dailyOf = [](int week) {
            const Seed seed = QDate(2026, 1, 1).addDays(7 * qint64(week)).toString("yyyyMMdd").toUInt();
            return fairDeal(dailyMap(seed), seed);
        };
        QCOMPARE(digestOf(120, dailyOf), "1586b581c3e9de19");
    }
};

PUERTAS_SUITE(SeedsTest)

} // namespace puertas::snake

#include "seedstest.moc"
