#include "app/window/library/campaignending.h"
#include "app/window/library/campaignpage.h"
#include "app/window/library/storyscreen.h"
#include "model/packs/collection.h"
#include "support/appdriver.h"
#include "support/packs.h"
#include "support/pictures.h"

namespace puertas::test {

/// A pack as its receiver meets it.
class StoryTest : public QObject {
    Q_OBJECT

    static void receive(App& app, const Pack& pack)
    {
        app.reach<CampaignPage>([&] { app.navigator().sharing().paste(files::shareCodeOf(pack)); });
        app.reach<CampaignPage>([&] { app.click("install"); });
    }

    static void winCorridor(const App& app, int length)
    {
        App::walk(QString(length, 'r'));
        QTRY_VERIFY(app.text().contains("El par es"));
    }

    static void backToPage(App& app)
    {
        const QString id = app.screen<GameScreen>()->session().challenge().campaignLevel()->campaign->id();
        app.reach<CampaignPage>([&] { app.open(packs::pathOfPack(id)); });
    }

private slots:
    void aSceneComesOnceAndCanBeSeenAgain()
    {
        App app;
        Pack pack = corridors({2, 3});
        pack.entries[0].story = {{{"Lu", "<b>Uno</b>"}, {"Ana", "Dos"}}, {{"Lu", "Tres"}}};
        receive(app, pack);
        app.reach<StoryScreen>([&] { app.click("continue"); });
        QCOMPARE(app.label("speech"), "<b>Uno</b>");
        App::tap(Qt::Key_Return);
        QCOMPARE(app.label("speaker"), "Ana");
        app.reach<GameScreen>([] { App::tap(Qt::Key_Return); });

        backToPage(app);
        app.reach<GameScreen>([&] { app.click("continue"); });
        winCorridor(app, 2);
        app.reach<StoryScreen>([&] { app.click("offer"); });
        QCOMPARE(app.label("speech"), "Tres");
        app.reach<GameScreen>([] { App::tap(Qt::Key_Escape); });
        QCOMPARE(app.label("missionTitle"), "Nivel 2");

        backToPage(app);
        App::tap(Qt::Key_Home);
        app.reach<StoryScreen>([&] { app.click("scenes"); });
        QVERIFY(app.text().contains("1 de 3"));
        app.reach<CampaignPage>([&] { app.click("skip"); });
    }

    void theSameWordsElsewhereAreAnotherScene()
    {
        App app;
        Pack pack = corridors({2, 3});
        pack.entries[0].story.before = pack.entries[1].story.before = {{"Lu", "Dale"}};
        receive(app, pack);
        app.reach<StoryScreen>([&] { app.click("continue"); });
        app.reach<GameScreen>([&] { app.click("next"); });
        winCorridor(app, 2);
        app.reach<StoryScreen>([&] { app.click("offer"); });
        QCOMPARE(app.label("speech"), "Dale");
    }

    void theEndingWaitsUntilItIsEarned()
    {
        App app;
        Pack pack = corridors({2, 3});
        pack.closing = "Feliz cumple";
        receive(app, pack);
        app.reach<GameScreen>([] { App::tap({Qt::Key_Right, Qt::Key_Return}); });
        winCorridor(app, 3);
        app.reach<GameScreen>([&] { app.click("offer"); });
        QCOMPARE(app.label("missionTitle"), "Nivel 1");
        winCorridor(app, 2);
        app.reach<CampaignEnding>([&] { app.click("offer"); });
        QVERIFY(app.text().contains(pack.closing));
    }

    void aLockedLevelSaysWhatOpensIt()
    {
        App app;
        Pack pack = corridors({2, 3});
        pack.chapters = {{"a", 0}, {"b", 1, 2}};
        receive(app, pack);
        App::tap({Qt::Key_End, Qt::Key_Return});
        QVERIFY(app.screen<CampaignPage>());
        QVERIFY(app.text().contains("te faltan 2 estrellas"));
    }

    void aNewEditionSaysWhatChangedAndKeepsTheStars()
    {
        App app;
        Pack first = corridors({2, 3});
        Pack second = corridors({4, 3}, "Ana", 2);
        first.openAtOnce = second.openAtOnce = 1;
        receive(app, first);
        app.reach<GameScreen>([&] { app.click("continue"); });
        winCorridor(app, 2);

        receive(app, second);
        QCOMPARE(app.label("news"), "Edición 2. Cambia el nivel 1.");
        App::tap(Qt::Key_Home);
        QCOMPARE(app.screen<CampaignPage>()->current()->stop.earlierStars, 3);
        app.reach<GameScreen>([] { App::tap({Qt::Key_Right, Qt::Key_Return}); });
    }

    void aPacksArtStaysInThePack()
    {
        App app;
        const QColor pink(0xff, 0, 0xcc);
        Pack pack = corridors({2});
        pack.skin.pictures.insert("snake", plainPicture(pink));
        receive(app, pack);
        app.reach<GameScreen>([&] { app.click("continue"); });
        QVERIFY(shows(app.window->grab().toImage(), pink));
        app.play(pack.entries[0].level());
        QVERIFY(!shows(app.window->grab().toImage(), pink));
    }
};

PUERTAS_SUITE(StoryTest)

} // namespace puertas::test

#include "storytest.moc"
