#include "model/packs/feedback.h"
#include "model/files/content.h"
#include "model/files/reportjson.h"
#include "model/files/sharecode.h"
#include "model/packs/judging.h"
#include "model/rules/tower/route.h"
#include "model/rules/web/letters.h"
#include "model/tower/generator.h"
#include "support/packs.h"
#include "support/randomstreets.h"
#include "support/reports.h"
#include "support/suite.h"

#include <QTest>

namespace puertas::test {

class FeedbackTest : public QObject {
    Q_OBJECT

    using Outcome = packs::Showing::Outcome;

    static Outcome outcomeOf(const Level& level, const Run& run)
    {
        const Pack pack = packOf(level);
        return packs::feedbackOn(pack, {reportOn(pack, "Lu", {{0, {.tries = 1, .best = run}}})})
            .levels[0]
            .showings[0]
            .outcome;
    }

private slots:
    void init() { wipeUserFolders(); }

    void aStoredReportStillReads()
    {
        const Pack pack = corridors({2, 3});
        const QByteArray json =
            R"({"format": "puertas-report", "version": 1, "player": 7, "name": "Lu", "sent": 1798675200,
            "pack": [1805796867, 1689459287, 1], "levels": [5, [377542301, 1715081017, [2, 31, 1, 0, [[1, 0, 2]], [], [0, "rrr"]]]]})";
        const std::vector<Report> reports = *files::findReports(files::encodeShareCode({json}));
        const packs::LevelFeedback level = packs::feedbackOn(pack, reports).levels.at(1);
        QCOMPARE(level.won, 1);
        QVERIFY(level.usual == (Effort{2, 31, 1, 0, {{{1, 0}, 2}}}));
    }

    void reportsAreFoundInAChatAmongOtherCodes()
    {
        const Pack pack = corridors({2, 3});
        const Report lu = reportOn(pack, "Lu", {{0, winBy("rr")}});
        const Report teo = reportOn(pack, "Teo <b>", {{1, {3, 70, 4, 1, {{{1, 0}, 2}}, {{{0, 0}, 1}}}}});
        const QString wrapped = files::shareCodeOf(teo).insert(60, "\r\n> ");
        const QString chat = "[10:02] Ana: " + files::shareCodeOf(pack) + "\r\n[10:15] Lu: ahí va " +
                             files::shareCodeOf(lu) + "\r\n[10:16] Teo:\r\n> " + wrapped +
                             "\r\n[10:17] Sol: " + files::shareCodeOf(lu).left(50);
        const Result<std::vector<Report>> found = files::findReports(chat);
        QVERIFY(*found == (std::vector{lu, teo}));
        QVERIFY2(found.remark().contains("línea 6"), qPrintable(found.remark()));
        QVERIFY(files::findReports("hola")->empty());
        QVERIFY(files::read(files::shareCodeOf(lu)).failure().message.contains("informe de un jugador"));
    }

    void aReportThatBreaksItsLimitsIsNamed_data()
    {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("named");
        QTest::newRow("newer") << QByteArray(R"("version":1)") << QByteArray(R"("version":2)") << "versión";
        QTest::newRow("name") << QByteArray("Lu") << QByteArray(41, 'x') << "name";
        QTest::newRow("count") << QByteArray("[1,10,") << QByteArray("[-1,10,") << "levels[0]";
        QTest::newRow("run") << QByteArray("\"rrr\"") << QByteArray("3") << "levels[1]";
    }

    void aReportThatBreaksItsLimitsIsNamed()
    {
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QString, named);
        QByteArray json =
            files::serialize(reportOn(corridors({2, 3}), "Lu", {{0, winBy("rr")}, {1, winBy("rrr", 2)}}));
        const Result<std::vector<Report>> found =
            files::findReports(files::encodeShareCode({json.replace(right, wrong)}));
        QVERIFY(found->empty());
        QVERIFY2(found.remark().contains(named), qPrintable(found.remark()));
    }

    void aLevelSumsUpItsPlayers()
    {
        const Pack pack = corridors({2, 3, 4});
        const packs::Feedback feedback = packs::feedbackOn(
            pack, {reportOn(pack, "Lu", {{0, winBy("rr")}, {1, winBy("rrr", 9)}}),
                   reportOn(pack, "Teo", {{1, {2, 5, 0, 0, {{{1, 0}, 2}, {{99, 0}, 1}}, {{{2, 0}, 1}}}}}),
                   reportOn(pack, "Sol", {{1, {4, 50, 0, 0, {{{1, 0}, 1}}}}}),
                   reportOn(corridors({8, 9}, "Otra"), "Extraño", {{0, winBy("r")}})});
        QCOMPARE(feedback.reports.size(), 3);
        QCOMPARE(std::pair(feedback.levels[1].won, feedback.levels[1].tried), std::pair(1, 3));
        QVERIFY(feedback.levels[1].usual == (Effort{4, 50, 0, 0, {{{1, 0}, 3}}, {{{2, 0}, 1}}}));
        QCOMPARE(feedback.levels[2].tried, 0);
    }

    void aWinIsVerifiedByPlayingItAgain()
    {
        const Level corridor = corridors({3}).entries[0].level();
        QCOMPARE(outcomeOf(corridor, {0, "rrr"}), Outcome::Won);
        for (const char* letters : {"rr", "", "¡gané!", "99999999999999"})
            QCOMPARE(outcomeOf(corridor, {0, letters}), Outcome::Unverified);

        for (const Level& level : {Level(tower::generateTower(2, 5)), Level(randomStreet(3, 9, 16))}) {
            Run run = Run::of(*packs::solutionOf(level), 0);
            QCOMPARE(outcomeOf(level, run), Outcome::Won);
            run.letters.resize(run.letters.size() / 3);
            QCOMPARE(outcomeOf(level, run), Outcome::Unverified);
        }
    }

    void aTowersSolutionTakesItsFastestTime()
    {
        for (Seed seed = 0; seed < 30; ++seed) {
            const tower::Tower tower = tower::generateTower(1 + int(seed % 3), seed);
            const packs::RunResult result = packs::resultOf(*packs::solutionOf(tower));
            QCOMPARE(result.end, packs::RunResult::End::Won);
            QCOMPARE(result.length, fastestRoute(tower, tower::Mario).ticks);
        }
    }

    void aRacesLettersReadBack()
    {
        Random random(1);
        web::RaceRun run;
        for (int input = 0; input < 200; ++input)
            run.inputs.push_back({1 + (run.ticks += random.below(3) * random.below(40)),
                                  random.pick(tower::bothPlayers), random.pick(tower::actionNames.values())});
        run.ticks += 7;
        const web::RaceRun again = web::raceIn(web::lettersOf(run));
        QVERIFY(again.inputs == run.inputs);
        QCOMPARE(again.ticks, run.ticks);
    }

    void aReportFollowsItsLevelsThroughAnEdition()
    {
        const Report report = reportOn(corridors({2, 3, 4}), "Lu", {{1, winBy("rrr")}, {2, winBy("rrrr")}});
        Pack next = corridors({2, 6, 4}, "Ana", 2);
        next.move(2, 0);
        const packs::Feedback feedback = packs::feedbackOn(next, {report});
        QCOMPARE(feedback.levels[0].won, 1);
        QVERIFY(feedback.levels[1].showings.empty());
        QCOMPARE(feedback.levels[2].showings.at(0).outcome, Outcome::Changed);
        QCOMPARE(std::pair(feedback.levels[2].tried, feedback.levels[2].changed), std::pair(0, 1));

        next.info.name = "Con otro nombre";
        QCOMPARE(packs::feedbackOn(next, {report}).reports.size(), 1);
    }

    void theLevelThatAPlayerWasStuckOnMayChange()
    {
        for (const Pack& before : {corridors({2}, ""), corridors({2, 3, 4}, "")}) {
            Pack after = before;
            after.entries[0] = corridors({9}).entries[0];
            QCOMPARE(
                packs::feedbackOn(after, {reportOn(before, "Lu", {{0, {.tries = 5}}})}).levels.at(0).changed,
                1);
        }
    }

    void aLevelThatIsRemovedLeavesNoMarkOnAnother()
    {
        Pack pack = corridors({2, 3, 4});
        const Report report = reportOn(pack, "Lu", {{0, winBy("rr")}, {1, winBy("rrr")}});
        pack.remove(1);
        QVERIFY(packs::feedbackOn(pack, {report}).levels.at(1).showings.empty());
    }

    void aPackThatOnlyBorrowsALevelIsAnother()
    {
        const Report report = reportOn(corridors({2, 3}), "Lu", {{0, winBy("rr")}});
        QVERIFY(packs::feedbackOn(corridors({2, 7, 8}, "Beto"), {report}).reports.empty());
    }

    void aRaceThatTheTowersBotWinsIsNoWin()
    {
        tower::Tower tower = tower::generateTower(1, 3);
        const tower::Route route = fastestRoute(tower, tower::Luigi);
        const Run run{0, web::lettersOf({inputsAlong(route, tower, tower::Luigi), route.ticks})};
        QCOMPARE(outcomeOf(tower, run), Outcome::Won);
        tower.rules.rival = tower::Rival::EasyBot;
        QCOMPARE(outcomeOf(tower, run), Outcome::Unverified);
    }

    void aPlayersNewerReportReplacesTheOlderInAnyOrder()
    {
        const Pack pack = corridors({2});
        const Report older = reportOn(pack, "Lu", {{0, {.tries = 1}}}, 1000);
        const Report newer = reportOn(pack, "Lu", {{0, winBy("rr", 2)}}, 2000);
        for (const std::vector<Report>& reports : {std::vector{older, newer}, {newer, older}}) {
            QVERIFY(packs::feedbackOn(pack, reports).reports == std::vector{newer});
            for (const Report& report : reports)
                QVERIFY(!packs::keep(report));
            QVERIFY(packs::keptReports() == std::vector{newer});
            QVERIFY(!packs::forgetReportOf(newer.player));
            QVERIFY(packs::keptReports().empty());
        }
    }
};

PUERTAS_SUITE(FeedbackTest)

} // namespace puertas::test

#include "feedbacktest.moc"
