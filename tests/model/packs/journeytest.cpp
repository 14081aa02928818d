#include "model/packs/journey.h"

#include "model/packs/packcheck.h"
#include "support/packs.h"
#include "support/suite.h"

namespace puertas::test {

class JourneyTest : public QObject {
    Q_OBJECT

    using Stars = QMap<QString, int>;

    static Journey journeyOf(const Pack& pack, const Stars& stars,
                             const std::vector<packs::Outline>& known = {})
    {
        return {std::make_shared<Campaign>(pack, Campaign::Origin::Loose),
                [&](const QString& key) {
                    return stars.contains(key) ? std::optional(stars[key]) : std::nullopt;
                },
                known};
    }

    /// A digit for the stars of each level that is won, and a dash for any other.
    static Stars won(const Pack& pack, const QString& digits)
    {
        Stars stars;
        for (int index = 0; index < digits.size(); ++index)
            if (digits[index].isDigit())
                stars[ownRecordKeyOf(pack.entries[index].level())] = digits[index].digitValue();
        return stars;
    }

    /// An `o` for each level that is open, an `x` for the others, and a `!` if the ending is earned.
    static QString doorsOf(const Journey& journey)
    {
        QString doors;
        for (int index = 0; index < journey.campaign()->pack().size(); ++index)
            doors += journey.at(index).isOpen ? 'o' : 'x';
        return journey.isEndingEarned() ? doors + '!' : doors;
    }

private slots:
    void levelsOpenAsTheAuthorChose_data()
    {
        QTest::addColumn<int>("openAtOnce");
        QTest::addColumn<int>("optional");
        QTest::addColumn<int>("starsAsked");
        QTest::addColumn<QString>("stars");
        QTest::addColumn<QString>("doors");
        QTest::newRow("all at once") << 0 << -1 << 0 << ""
                                     << "ooooo";
        QTest::newRow("the last is not the ending") << 0 << -1 << 0 << "3---3"
                                                    << "ooooo";
        QTest::newRow("all won") << 0 << -1 << 0 << "11111"
                                 << "ooooo!";
        QTest::newRow("two at a time") << 2 << -1 << 0 << ""
                                       << "ooxxx";
        QTest::newRow("one is skipped") << 2 << -1 << 0 << "-33"
                                        << "oooox";
        QTest::newRow("nothing waits for an optional one") << 1 << 1 << 0 << "3"
                                                           << "oooxx";
        QTest::newRow("nor does the ending") << 1 << 1 << 0 << "3-333"
                                             << "ooooo!";
        QTest::newRow("a star short") << 0 << -1 << 6 << "122"
                                      << "oooxx";
        QTest::newRow("stars enough") << 0 << -1 << 6 << "33"
                                      << "ooooo";
    }

    void levelsOpenAsTheAuthorChose()
    {
        QFETCH(const int, openAtOnce);
        QFETCH(const int, optional);
        QFETCH(const int, starsAsked);
        QFETCH(const QString, stars);
        Pack pack = corridors({2, 3, 4, 5, 6});
        pack.openAtOnce = openAtOnce;
        pack.chapters = {{"a", 0}, {"b", 3, starsAsked}};
        if (optional >= 0)
            pack.entries[optional].isOptional = true;
        QTEST(doorsOf(journeyOf(pack, won(pack, stars))), "doors");
    }

    void aChartsBranchWaitsForItsForkAndTheWayKeepsToItsRoad()
    {
        Pack pack = corridors({2, 3, 4, 5, 6, 7});
        pack.openAtOnce = 2;
        pack.skin.drawings[Skin::chart] = "map-island";
        pack.chapters = {{"a", 0}, {"b", 5}};
        pack.entries[2].isOptional = pack.entries[3].isOptional = true;
        const auto after = [&](const char* stars) { return journeyOf(pack, won(pack, stars)); };
        QCOMPARE(doorsOf(after("3")), "ooxxox");
        QCOMPARE(doorsOf(after("-3")), "oooxox");
        QCOMPARE(doorsOf(after("333")), "oooooo");
        QCOMPARE(after("33").firstToWin(), 4);
        QCOMPARE(after("33--33").firstToWin(), 2);

        QCOMPARE(after("33").wayOnFrom(1, false).level, 4);
        QCOMPARE(after("333").wayOnFrom(2, false).level, 3);
        for (const int lastOfItsRoad : {3, 4}) {
            const Itinerary::Way way = after("33333").wayOnFrom(lastOfItsRoad, false);
            QVERIFY(!way.level && !way.isToEnding);
        }
        QVERIFY(after("33--33").wayOnFrom(5, false).isToEnding);
        QVERIFY(!after("333-33").wayOnFrom(2, true).isToEnding);
        QVERIFY(!after("-3--33").wayOnFrom(5, false).isToEnding);
    }

    void aNewEditionKeepsWhatWasEarned()
    {
        Pack first = corridors({2, 3, 4});
        Pack second = corridors({2, 7, 4, 9}, "Ana", 2);
        first.openAtOnce = second.openAtOnce = 1;
        const Stars stars = won(first, "32");
        const Journey journey = journeyOf(second, stars, {journeyOf(first, stars).outline()});
        QCOMPARE(doorsOf(journey), "ooox");
        QCOMPARE(journey.at(0).stars, 3);
        QVERIFY(journey.at(1).isOnlyWonEarlier());
        QCOMPARE(journey.at(1).earlierStars, 2);
        QCOMPARE(journey.changes()->changed, std::vector{1});
        QCOMPARE(journey.changes()->added, std::vector{3});
    }

    void wordsAndDecorationChangeNoLevel()
    {
        const Pack first = corridors({2, 3});
        Pack second = first;
        editLevel(second, 0, [](LevelInfo& info) {
            info.name = "Otro";
            info.decoration = {{{1, 0}, "ornament-heart"}, {{0, 0}, {}, "Hola", 2}};
        });
        second.move(0, 1);
        QVERIFY(packs::changesBetween(packs::outlineOf(first), packs::outlineOf(second)).isEmpty());
    }

    void aChapterThatCanNeverOpenIsAWarning()
    {
        Pack pack = corridors({2, 3, 4});
        pack.chapters = {{"a", 0}, {"b", 2, 6}};
        QVERIFY(packs::warningsOf(pack, {}).empty());
        ++pack.chapters[1].stars;
        QCOMPARE(packs::warningsOf(pack, {}).at(0).code, ProblemCode::ChapterShut);

        // The stars of the last level would do, but on a chart it branches off the shut one.
        pack.chapters = {{"a", 0}, {"b", 1, 6}, {"c", 2}};
        pack.entries[2].isOptional = true;
        pack.openAtOnce = 3;
        QVERIFY(packs::warningsOf(pack, {}).empty());
        pack.skin.drawings[Skin::chart] = "map-island";
        QCOMPARE(packs::warningsOf(pack, {"map-island"}).at(0).value, "b");
    }
};

PUERTAS_SUITE(JourneyTest)

} // namespace puertas::test

#include "journeytest.moc"
