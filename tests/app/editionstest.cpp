#include "app/window/library/campaignpage.h"
#include "app/window/library/library.h"
#include "model/packs/collection.h"
#include "support/appdriver.h"

namespace puertas::test {

/// Adding a pack replaces only an edition of it, and loses nothing.
class EditionsTest : public QObject {
    Q_OBJECT

    static Pack packIn(const char* name) { return std::get<Pack>(*files::load(dataPath("faults/") + name)); }

    /// Of corridors with these lengths.
    static Pack packOf(const QString& author, int edition, std::initializer_list<int> lengths)
    {
        Pack pack;
        pack.info = {"Regalo", author, {}};
        pack.edition = edition;
        for (const int length : lengths) {
            Level level = *files::parseLevel('S' + QString(length - 1, '.') + 'H');
            infoOf(level).name = QString("Nivel %1").arg(pack.size() + 1);
            pack.entries.emplace_back(level);
        }
        return pack;
    }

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

        QVERIFY(packs::areEditions(packOf("Ana", 1, {3, 4}), packOf("Ana", 2, {5})));
        QVERIFY(packs::areEditions(packOf("Ana", 1, {3}), packOf("Ana", 1, {5})));
        QVERIFY(packs::areEditions(packOf("", 1, {3, 4}), packOf("", 1, {3, 5, 6})));
        QVERIFY(!packs::areEditions(packOf("Ana", 1, {3, 4}), packOf("Eva", 2, {3, 4})));
        QVERIFY(!packs::areEditions(packOf("", 1, {3, 4}), packOf("", 1, {5, 6})));
        QVERIFY(!packs::areEditions(packOf("", 1, {3, 4, 5}), packOf("", 1, {3, 6, 7})));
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
            const QString id = install(app, packOf("Ana", edition, {2 + edition}))->id();
            QCOMPARE(app.shown("earlier") != nullptr, edition > 1);
            if (QFile latest(packs::editionBefore({}, id)); edition == 2 && latest.open(QFile::Append))
                latest.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime);
        }
        for (const int edition : {2, 1})
            QCOMPARE(app.reach<CampaignPage>([&] { app.click("earlier"); }).campaign()->pack().edition,
                     edition);
        QVERIFY(!app.shown("earlier"));

        const CampaignPtr back = app.reach<CampaignPage>([&] { app.click("install"); }).campaign();
        QVERIFY(Campaign::find(back->id())->pack() == packOf("Ana", 1, {3}));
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
        install(app, packOf("Ana", 1, {3, 4}));
        app.reach<GameScreen>([] { App::tap({Qt::Key_Right, Qt::Key_Return}); });
        App::walk("r");
        const CampaignPtr newer = install(app, packOf("Ana", 2, {3, 6}));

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
