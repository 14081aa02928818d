#include "app/window/library/campaignpage.h"
#include "app/window/library/library.h"
#include "model/packs/collection.h"
#include "support/appdriver.h"
#include "support/packs.h"

namespace puertas::test {

/// Adding a pack replaces only an edition of it, and loses nothing.
class EditionsTest : public QObject {
    Q_OBJECT

    static Pack packIn(const char* name) { return std::get<Pack>(*files::load(dataPath("faults/") + name)); }

    static CampaignPtr install(App& app, const Pack& pack)
    {
        app.reach<CampaignPage>([&] { app.navigator().sharing().paste(files::shareCodeOf(pack)); });
        return app.reach<CampaignPage>([&] { app.click("install"); }).campaign();
    }

private slots:
    void whatMakesAnEdition()
    {
        QVERIFY(!packs::areEditions(packIn("same-name-a.paquete"), packIn("same-name-b.paquete")));
        QVERIFY(packs::areEditions(packIn("edition-1.paquete"), packIn("edition-2.paquete")));

        QVERIFY(packs::areEditions(corridors({3, 4}, "Ana", 1), corridors({5}, "Ana", 2)));
        QVERIFY(packs::areEditions(corridors({3}, "Ana", 1), corridors({5}, "Ana", 1)));
        QVERIFY(packs::areEditions(corridors({3, 4}, "", 1), corridors({3, 5, 6}, "", 1)));
        QVERIFY(!packs::areEditions(corridors({3, 4}, "Ana", 1), corridors({3, 4}, "Eva", 2)));
        QVERIFY(!packs::areEditions(corridors({3, 4}, "", 1), corridors({5, 6}, "", 1)));
        QVERIFY(!packs::areEditions(corridors({3, 4, 5}, "", 1), corridors({3, 6, 7}, "", 1)));
    }

    void twoPacksOfOneNameBothStay()
    {
        App app;
        const CampaignPtr first = install(app, packIn("same-name-a.paquete"));
        const CampaignPtr second = install(app, packIn("same-name-b.paquete"));
        for (const CampaignPtr& each : {first, second}) {
            QVERIFY(Campaign::find(each->id())->pack() == each->pack());
            QCOMPARE(packs::idFor(each->pack()), each->id());
        }
    }

    void everyReplacedEditionCanBeBroughtBack()
    {
        App app;
        for (const int edition : {1, 2, 3}) {
            const QString id = install(app, corridors({2 + edition}, "Ana", edition))->id();
            QCOMPARE(app.shown("earlier") != nullptr, edition > 1);
            if (QFile latest(packs::editionBefore({}, id)); edition == 2 && latest.open(QFile::Append))
                latest.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime);
        }
        for (const int edition : {2, 1})
            QCOMPARE(app.reach<CampaignPage>([&] { app.click("earlier"); }).campaign()->pack().edition,
                     edition);
        QVERIFY(!app.shown("earlier"));

        const CampaignPtr back = app.reach<CampaignPage>([&] { app.click("install"); }).campaign();
        QVERIFY(Campaign::find(back->id())->pack() == corridors({3}, "Ana", 1));
        QCOMPARE(app.reach<CampaignPage>([&] { app.click("earlier"); }).campaign()->pack().edition, 3);
    }

    void aFlagIsForTheGoalThatWonIt()
    {
        App app;
        const auto firstCardOf = [&](const char* edition) {
            install(app, packIn(edition));
            App::tap(Qt::Key_Home);
            const LevelShelf::Entry& card = *app.screen<CampaignPage>()->current();
            return picturesOf(app.services().progress.best(card.recordKey, card.sideGoal).value_or(Record()));
        };
        firstCardOf("edition-1.paquete");
        app.reach<GameScreen>([&] { app.click("continue"); });
        App::walk("rr");
        QTRY_VERIFY(app.text().contains("Extra logrado") && app.text().contains("El par es"));

        const QStringList kept = picturesOf({0, 2, 3, {Feat::Par}});
        QCOMPARE(firstCardOf("edition-2.paquete"), kept);
        QCOMPARE(firstCardOf("edition-1.paquete"), kept + QStringList{"flag.png"});
    }

    void continuingAReplacedLevelAsksWhichToPlay_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<int>("stepsLeft");
        QTest::addColumn<int>("won");
        QTest::newRow("the new one") << "replacement" << 6 << 1;
        QTest::newRow("the old one") << "resume" << 3 << 0;
    }

    void continuingAReplacedLevelAsksWhichToPlay()
    {
        QFETCH(const QString, button);
        QFETCH(const int, stepsLeft);
        App app;
        install(app, corridors({3, 4}, "Ana", 1));
        app.reach<GameScreen>([] { App::tap({Qt::Key_Right, Qt::Key_Return}); });
        App::walk("r");
        const CampaignPtr newer = install(app, corridors({3, 6}, "Ana", 2));

        for (int time = 0; time < 2; ++time) { // Leaving the question unanswered changes nothing.
            app.navigator().showMenu();
            app.reach<GameScreen>([&] { app.click("continue-snake"); });
            QCOMPARE(app.overlayTitle(), "El nivel cambió");
        }
        app.click(button);
        QTRY_COMPARE(app.overlayTitle(), QString());
        QCOMPARE(app.label("missionTitle"), "Nivel 2");
        App::walk(QString(stepsLeft, 'r'));
        QTRY_COMPARE(app.overlayTitle(), "¡Misión cumplida!");
        QTEST(app.services().progress.totalsOf(newer).won, "won");
        QCOMPARE(app.services().progress.records().size(), 1);
        QVERIFY(!app.services().savedGames.has(Game::Snake));
    }
};

PUERTAS_SUITE(EditionsTest)

} // namespace puertas::test

#include "editionstest.moc"
