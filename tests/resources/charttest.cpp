#include "resources/drawing/chart.h"

#include "model/files/content.h"
#include "model/packs/campaign.h"
#include "model/packs/packcheck.h"
#include "model/rules/core/random.h"
#include "resources/drawing/sprites.h"
#include "support/packs.h"
#include "support/suite.h"

namespace puertas::test {

class ChartTest : public QObject {
    Q_OBJECT

    static Pack charted(int levels, const QString& drawing = "map-skyline")
    {
        Pack pack;
        pack.entries.assign(levels, corridors({2}).entries.front());
        pack.skin.drawings[Skin::chart] = drawing;
        return pack;
    }

    static bool isClear(const Chart& chart)
    {
        for (int level = 0; level < std::ssize(chart.places()); ++level)
            if (!chart.bounds().contains(chart.rectOf(level)))
                return false;
        return !chart.isCrowded();
    }

private slots:
    void eachCampaignIsLaidOutClearlyAndHasAllItsPictures()
    {
        for (const Game game : gameNames.values()) {
            const Pack& pack = Campaign::builtIn(game)->pack();
            const Chart chart(pack);
            QVERIFY(!chart.sprite().isEmpty() && !pack.skin.stemFor(Skin::closing).isEmpty());
            QVERIFY(isClear(chart));
            QCOMPARE(chart.banners().size(), pack.chapters.size());
            QVERIFY(packs::warningsOf(pack, sprites::stems()).empty());
        }
    }

    void levelsWithoutPinsFindRoom()
    {
        for (Seed seed = 0; seed < 40; ++seed) {
            Random random(seed);
            Pack pack = charted(1 + random.below(40), seed % 2 == 0 ? "map-skyline" : "nothing");
            for (PackEntry& entry : pack.entries)
                entry.isOptional = random.below(5) == 0;
            if (seed % 3 == 0)
                pack.entries[random.below(pack.size())].pin =
                    Pin{int(random.below(1001)), int(random.below(1001))};
            QVERIFY2(isClear(Chart(pack)), qPrintable(QString::number(seed)));
        }
        QVERIFY(Chart(charted(500)).isCrowded());
    }

    void aBranchLeavesThePathWhichGoesOnWithoutIt()
    {
        Pack pack = charted(5);
        pack.entries[2].isOptional = pack.entries[3].isOptional = true;
        QStringList roads;
        const Chart chart(pack);
        for (const auto [from, to] : chart.roads())
            roads << QString("%1-%2").arg(from).arg(to);
        QCOMPARE(roads.join(' '), "0-1 1-2 2-3 1-4");
    }

    void aLevelThatMovesInTheOrderTakesAnotherPlaceOnTheSamePath()
    {
        Pack pack = charted(4);
        for (int index = 0; index < pack.size(); ++index)
            pack.entries[index].pin = Pin{index, 0};
        pack.entries[1].isOptional = true;
        pack.move(3, 0);
        std::vector<int> places;
        for (const PackEntry& entry : pack.entries)
            places.push_back(entry.pin->x);
        QCOMPARE(places, (std::vector{0, 2, 1, 3}));
    }

    void pinsAreSavedAndOneOffThePictureIsRefused()
    {
        Pack pack = charted(2);
        pack.entries[1].pin = Pin{1000, 0};
        pack.chapters = {{.name = "a", .pin = Pin{5, 6}}};
        const QString text = files::serialize(pack);
        QVERIFY(std::get<Pack>(*files::parseWork(text)) == pack);
        const Result<Work> beyond = files::parseWork(QString(text).replace("1000", "1001"));
        QVERIFY(!beyond && beyond.failure().message.contains("pin"));
    }
};

PUERTAS_SUITE(ChartTest)

} // namespace puertas::test

#include "charttest.moc"
