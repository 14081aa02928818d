#include "app/games/halloween/street/outingsession.h"
#include "app/games/halloween/street/wayitem.h"
#include "app/scene/bubble.h"
#include "app/scene/spriteitem.h"
#include "app/session/replayscreen.h"
#include "app/window/library/runoffer.h"
#include "app/window/menus/lobby.h"
#include "app/window/menus/mainmenu.h"
#include "resources/drawing/streetgeometry.h"
#include "support/appdriver.h"
#include "support/virtualpad.h"
#include <QClipboard>

namespace puertas::test {

class StreetWindowTest : public QObject {
    Q_OBJECT

    static halloween::Street campaignStreet(const QString& id)
    {
        return std::get<halloween::Street>(findCampaignLevel(builtInRecordKeyOf(id))->load());
    }
    static const halloween::Outing& outing(const App& app)
    {
        return app.session<halloween::OutingSession>().outing();
    }

    static void walk(const halloween::Steps& steps)
    {
        for (const halloween::Step step : steps)
            App::tap(
                {step.walker == halloween::KidId::Rolo ? Qt::Key_R : Qt::Key_T,
                 std::array{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left}[int(step.direction)]});
    }

    static void wasteTheNight(App& app, const halloween::Street& street)
    {
        app.play(street);
        for (int step = 0; step < street.steps; ++step)
            App::tap(Qt::Key_Left);
    }

    static void clickAt(const App& app, QPointF point)
    {
        const QPoint at = app.view()->mapTo(app.window, app.view()->mapFromScene(point));
        QTest::mouseMove(app.window->windowHandle(), at + QPoint(1, 0));
        QTest::mouseMove(app.window->windowHandle(), at);
        QTest::mouseClick(app.window->windowHandle(), Qt::LeftButton, {}, at);
    }

private slots:
    void theCampaignGoesOnFromTheBestHaul()
    {
        App app;
        app.chooseMode(Game::Halloween, "Campaña");
        app.reachPastStory<GameScreen>([&] { app.click("play"); });
        QTRY_COMPARE(app.label("best"), "Meta: 38");
        App::tap({Qt::Key_Up, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left});
        QCOMPARE(app.item<Bubble>("greeting")->words(), "¡A vos ya te vi!");
        App::tap({Qt::Key_Z, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right});
        QTRY_COMPARE(app.overlayTitle(), "¡38 caramelos!");
        QVERIFY(
            (app.services().progress.best(builtInRecordKeyOf("vereda")) == Record{38, 6, 3, {Feat::Par}}));
        app.reachPastStory<GameScreen>([] { App::tap(Qt::Key_Return); });
        QCOMPARE(app.label("streetTitle"), "La amarreta");
    }

    void aPoorNightShowsTheBestAndCanBeUndone()
    {
        App app;
        const halloween::Street street = campaignStreet("ring-raje");
        wasteTheNight(app, street);
        QTRY_COMPARE(app.overlayTitle(), "¡0 caramelos!");
        QVERIFY(!app.services().progress.best(ownRecordKeyOf(street)));

        const auto& best = app.reach<ReplayScreen>([] { App::tap({Qt::Key_Down, Qt::Key_Return}); });
        QCOMPARE(halloween::Outing(std::get<halloween::Recording>(best.replay())).state().haul(), 24);
        app.reach<GameScreen>([] { App::tap(Qt::Key_Escape); });
        QTRY_COMPARE(app.overlayTitle(), "¡0 caramelos!");
        App::tap(Qt::Key_Z);
        QCOMPARE(app.label("stepsLeft"), "1 paso para las doce");
        App::tap({Qt::Key_H, Qt::Key_H});
        QTRY_COMPARE(app.status(), "Pista: para el mejor botín, deshacé 2 pasos.");
    }

    void playingOnFromTheBestNightKeepsTheWayOut()
    {
        App app;
        wasteTheNight(app, campaignStreet("ring-raje"));
        QTRY_COMPARE(app.overlayTitle(), "¡0 caramelos!");
        app.reach<ReplayScreen>([] { App::tap({Qt::Key_Down, Qt::Key_Return}); });
        QTRY_VERIFY(!app.status().isEmpty()); // A replay is narrated.
        app.reach<GameScreen>([&] { app.click("takeOver"); });
        App::tap(Qt::Key_Escape);
        app.reach<MainMenu>([&] { app.click("leave"); });
        QVERIFY(!app.screen<GameScreen>());
    }

    void undoingAnEndingGoesBackToWhereThereIsPlayLeft()
    {
        App app;
        halloween::Street street = campaignStreet("vereda");
        street.steps = 9;
        halloween::Recording dawdled{inputsOf(bestHaul(street).steps), street};
        dawdled.inputs.emplace_back(Direction::Down);
        app.reach<GameScreen>([&] { app.navigator().playTestFrom(dawdled, {}); });
        QTRY_COMPARE(app.overlayTitle(), "¡38 caramelos!");
        App::tap(Qt::Key_Z);
        QCOMPARE(app.label("haul"), "26");
    }

    void theMouseAloneGetsTheBest()
    {
        App app;
        const halloween::Street street = campaignStreet("ring-raje");
        app.play(street);
        clickAt(app, app.item<SpriteItem>("rolo")->sceneBoundingRect().center());
        QCOMPARE(outing(app).controlled(), halloween::KidId::Rolo);
        clickAt(app, doorwayOf(street.houses[0]).center());
        QTRY_COMPARE(outing(app).position(), 1);
        app.click("street-undo");
        app.click("street-redo");
        app.click("tito");

        const QPoint doorstep =
            app.view()->mapTo(app.window, app.view()->mapFromScene(rectOf(street, {3, 1}).center()));
        QTest::mouseMove(app.window->windowHandle(), doorstep);
        QTRY_COMPARE(app.item<halloween::WayItem>("way")->caption(), "3 pasos: +12");
        clickAt(app, rectOf(street, {3, 1}).center());
        QTRY_COMPARE(app.label("haul"), "12");
        clickAt(app, doorwayOf(street.houses[0]).center());
        QTRY_COMPARE(app.overlayTitle(), "¡24 caramelos!");
    }

    void aPadWalksUndoesAndLooks()
    {
        App app;
        app.play(campaignStreet("vereda"));
        VirtualPad pad;
        pad.attach();
        app.services().gamepads.rescan();
        QTRY_COMPARE(app.services().gamepads.count(), 1);
        for (const PadButton button : {PadButton::Up, PadButton::Right, PadButton::X, PadButton::A})
            pad.tap(button);
        QTRY_COMPARE(
            app.status(),
            "Casa de (5,1): 100 caramelos y 0 de caos. Turnos: Jorge. A Tito le daría 12. A Juanita le daría 12.");
        QCOMPARE(outing(app).position(), 1);

        app.start({Game::Halloween});
        pad.tap(PadButton::Stick);
        QTRY_VERIFY(app.item<Bubble>("houseDetails")->isVisible());
    }

    void anEndlessStreetIsResumedSharedAndBeaten()
    {
        App app;
        app.chooseMode(Game::Halloween, "Calles sin fin");
        QTest::keyClicks(app.shown("seed"), "2");
        app.reach<GameScreen>([&] { app.click("play"); });
        const halloween::Steps steps = bestHaul(outing(app).street()).steps;
        walk({steps.begin(), steps.begin() + 2});
        app.chooseMode(Game::Halloween, "Calles sin fin");
        app.reach<GameScreen>([&] { app.click("continue"); });
        QCOMPARE(app.label("streetTitle"), "Calle 1-2");
        walk({steps.begin() + 2, steps.end()});
        app.click("code");
        QTRY_VERIFY(QApplication::clipboard()->text().startsWith("PUERTAS"));
        QCOMPARE(app.services().progress.countOf("street/1/"), 1);

        app.reach<RunOffer>([&] { app.navigator().sharing().paste(QApplication::clipboard()->text()); });
        QVERIFY(app.label("verdict").startsWith("Te desafían: juntaron"));
        app.reach<GameScreen>([&] { app.click("ghost"); });
        QVERIFY(app.item<SpriteItem>("ghost-tito"));
    }

    void theDailyStreetStartsAStreak()
    {
        App app;
        app.chooseMode(Game::Halloween, "Calle del día");
        app.reach<GameScreen>([&] { app.click("play"); });
        walk(bestHaul(outing(app).street()).steps);
        QTRY_VERIFY_WITH_TIMEOUT(app.shown("boast"), 30000);
        QVERIFY(app.boastedLine().endsWith("pistas: 0 · Racha: 1 día"));
    }

    void onlyWhatIsAtStakeIsShown()
    {
        App app;
        app.play(campaignOf(Game::Halloween)[0].load());
        QVERIFY(!app.shown("offer-tito-superheroe") && !app.shown("rolo"));
        QVERIFY(!app.item<SpriteItem>("rolo")->isVisible());
        QVERIFY(app.callout().startsWith("Pisá el felpudo"));
        App::tap(Qt::Key_R);
        QVERIFY(app.item<SpriteItem>("rolo")->isVisible());

        app.play(campaignStreet("al-borde"));
        QVERIFY(app.shown("rolo") && app.item<SpriteItem>("rolo")->isVisible());
        QCOMPARE(app.label("offer-juanita-venom"), "7");
        QVERIFY(!app.shown("offer-juanita-harleyQuinn"));
    }

    void aWideStreetScrollsToTheHouseLookedAt()
    {
        App app;
        const auto street = std::get<halloween::Street>(*files::loadLevel(dataPath("wide.calle")));
        app.play(street);
        const QRectF first = signOf(street.houses[0]);
        QVERIFY(!app.view()->sceneRect().contains(first));
        App::tap({Qt::Key_Space, Qt::Key_Space});
        QTRY_VERIFY(app.view()->sceneRect().contains(first));
    }
};

PUERTAS_SUITE(StreetWindowTest)

} // namespace puertas::test

#include "streetwindowtest.moc"
