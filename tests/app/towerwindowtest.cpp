#include "app/games/tower/racesession.h"
#include "app/games/tower/towercameras.h"
#include "app/scene/spriteitem.h"
#include "app/widgets/picture.h"
#include "app/window/menus/lobby.h"
#include "support/appdriver.h"
#include "support/largelevels.h"

namespace puertas::test {

class TowerWindowTest : public QObject {
    Q_OBJECT

    static const tower::RaceState& stateOf(const App& app)
    {
        return app.session<tower::RaceSession>().race().state();
    }
    static const tower::RacerState& racerOf(const App& app, tower::Player player)
    {
        return stateOf(app).racers[player];
    }

    static void choose(App& app, const char* option, int index)
    {
        app.services().settings.set({option, 0, 0, 0}, index);
    }

    static bool waitForTheStart(const App& app)
    {
        return QTest::qWaitFor([&] { return stateOf(app).tick > 0; }, 20000);
    }

    static bool winAsMario(const App& app, Qt::Key enter = Qt::Key_W, Qt::Key right = Qt::Key_D)
    {
        if (!waitForTheStart(app))
            return false;
        App::tap(enter);
        if (!QTest::qWaitFor([&] { return racerOf(app, tower::Mario).floor == 1; }))
            return false;
        App::tap(right);
        if (!QTest::qWaitFor([&] { return racerOf(app, tower::Mario).x == 3; }))
            return false;
        App::tap(enter);
        return QTest::qWaitFor([&] { return !app.overlayTitle().isEmpty(); });
    }

    static tower::Tower cluedTower()
    {
        return std::get<tower::Tower>(findCampaignLevel(builtInRecordKeyOf("corriente"))->load());
    }

private slots:
    void aBestOfThreeIsPlayedToItsChampionAndRematch()
    {
        App app;
        choose(app, "tower/luigiDriver", 0);
        choose(app, "tower/bestOf", 1);
        app.play(shortTower());
        QVERIFY(app.shown("countdown"));
        QVERIFY(winAsMario(app));
        QVERIFY(!app.shown("countdown"));
        QCOMPARE(app.overlayTitle(), "¡Ganó Mario!");
        QVERIFY(app.text().contains("Mario 1, Luigi 0, al mejor de 3."));

        // Leaving between two races keeps the score.
        App::tap(Qt::Key_Escape);
        app.reach<GameScreen>([&] { app.click("continue-tower"); });
        QVERIFY(winAsMario(app));
        QCOMPARE(app.overlayTitle(), "¡Mario es campeón!");

        const GameScreen& rematch = app.reach<GameScreen>([] { App::tap(Qt::Key_Return); });
        QCOMPARE(rematch.session().challenge().terms["wins"].toArray(), QJsonArray({0, 0}));
    }

    void bothMoveAtOnceAndCtrlMakesNoShortcuts()
    {
        App app;
        choose(app, "tower/luigiDriver", 0);
        const GameScreen& game = app.play(shortTower());
        App::hold(Qt::Key_D);
        App::hold(Qt::Key_Left);
        QVERIFY(waitForTheStart(app));
        QTRY_VERIFY(racerOf(app, tower::Mario).x > 5 && racerOf(app, tower::Luigi).x < 35);
        QCOMPARE(racerOf(app, tower::Mario).x - 1, 39 - racerOf(app, tower::Luigi).x);
        QCOMPARE(app.item<SpriteItem>("luigi")->sprite().left(10), "luigi-left");

        // The later of two held keys steers, and the earlier one takes over again.
        App::hold(Qt::Key_A);
        QCOMPARE(racerOf(app, tower::Mario).intent.held, -1);
        App::letGo(Qt::Key_A);
        QCOMPARE(racerOf(app, tower::Mario).intent.held, 1);

        App::tap({Qt::Key_Q, Qt::Key_L, Qt::Key_W}, Qt::ControlModifier);
        QVERIFY(app.window->isVisible());
        QCOMPARE(app.screen<GameScreen>(), &game);
        QTRY_COMPARE(racerOf(app, tower::Luigi).items.size(), 1U);
    }

    void aFoundItemIsListedUsedAndTimed()
    {
        App app;
        choose(app, "tower/luigiDriver", 0);
        choose(app, "tower/startingItems", 0);
        app.play(shortTower());
        QVERIFY(waitForTheStart(app));
        App::tap(Qt::Key_Space);
        QTRY_COMPARE(app.status(), "Mario no tiene ítems.");

        const auto* next = app.shown("luigiPanel")->findChild<Picture*>("nextItem");
        App::tap(Qt::Key_Up);
        QTRY_COMPARE(next->sprites(), QStringList{"item-freeze.png"});
        QTRY_COMPARE(app.item<SpriteItem>("luigi")->sprite(), "luigi-front.png");

        App::tap(Qt::Key_Insert, Qt::KeypadModifier); // Keypad 0 with NumLock off.
        QTRY_VERIFY(app.shown("marioPanel")->findChild<QWidget*>("freezeTimer")->isVisible());
        QVERIFY(next->sprites().isEmpty());
    }

    void losingTheFocusPausesAndReleasesKeys()
    {
        App app;
        choose(app, "tower/luigiDriver", 0);
        const GameScreen& game = app.play(shortTower());
        QVERIFY(waitForTheStart(app));
        App::hold(Qt::Key_D);

        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY(game.isPaused());
        QCOMPARE(racerOf(app, tower::Mario).intent.held, 0);
        const int tick = stateOf(app).tick;
        QVERIFY(waitForTicks(3, tower::ticksPerSecond));
        QCOMPARE(stateOf(app).tick, tick);
    }

    void aTowerTooLargeForTheWindowSplitsIt()
    {
        App app;
        app.play(tallTower(8, 20));
        auto* cameras = app.shown<tower::TowerCameras>({});
        QVERIFY(cameras->isSplit());
        const auto views = cameras->findChildren<QGraphicsView*>();
        for (const tower::Player player : tower::bothPlayers) {
            const QPointF racer = app.item<SpriteItem>(player == tower::Mario ? "mario" : "luigi")->pos();
            QVERIFY(views[player]->rect().contains(views[player]->mapFromScene(racer)));
            QVERIFY(
                !views[opponentOf(player)]->rect().contains(views[opponentOf(player)]->mapFromScene(racer)));
        }
        app.window->resize(1920, 1080);
        QTRY_VERIFY(!cameras->isSplit());
    }

    void onePersonMayUseEitherKeysAgainstABot()
    {
        App app;
        choose(app, "tower/luigiDriver", 1);
        choose(app, "tower/startingItems", 0);
        app.play(shortTower());
        QVERIFY(winAsMario(app, Qt::Key_Up, Qt::Key_Right));
        QCOMPARE(app.overlayTitle(), "¡Ganó Mario!");
        QVERIFY(app.services().progress.best(ownRecordKeyOf(shortTower())));
    }

    void twoBotsRaceAloneAndSetNoRecord()
    {
        App app;
        choose(app, "tower/marioDriver", 4);
        choose(app, "tower/luigiDriver", 4);
        app.play(shortTower());
        QTRY_VERIFY_WITH_TIMEOUT(app.overlayTitle().startsWith("¡Ganó"), 40000);
        QVERIFY(!app.services().progress.best(ownRecordKeyOf(shortTower())));
    }

    void theHardestTowerShowsWholeAndFillsTheSmallestWindow()
    {
        App app;
        app.start({Game::Tower, 1, 3});
        QVERIFY(!app.shown<tower::TowerCameras>({})->isSplit());
        QVERIFY(app.view()->transform().m11() * app.view()->scene()->width() > 0.95 * app.window->width());
    }

    void aFalseDoorGetsChalkAndItsTorchLeans()
    {
        App app;
        app.play(cluedTower());
        QVERIFY(waitForTheStart(app));
        App::tap(Qt::Key_D);
        QTRY_COMPARE(racerOf(app, tower::Mario).x, 2);
        QVERIFY(!app.item<SpriteItem>("chalk-mario-1-1"));
        App::tap(Qt::Key_W);
        QTRY_VERIFY(app.item<SpriteItem>("chalk-mario-1-1"));
        QCOMPARE(app.item<SpriteItem>("torch-1-1")->sprite(), "draught-middling-right.png");

        choose(app, "tower/clues", 0);
        app.play(shortTower());
        QVERIFY(!app.item<SpriteItem>("torch-1-1"));
    }

    void anIronDoorIsSlammedOnARivalWithAName()
    {
        App app;
        auto tower = std::get<tower::Tower>(findCampaignLevel(builtInRecordKeyOf("portazo"))->load());
        tower.start = {6, 0};
        tower.door({0, 1}).fitting = tower::Fitting::Iron;
        app.play(tower);
        QCOMPARE(app.shown<QLabel>("habit")->text(), "Donde vas vos, voy yo. Donde vas vos.");
        QVERIFY(waitForTheStart(app));
        App::tap(Qt::Key_W);
        App::tap(Qt::Key_S);
        QTRY_VERIFY(app.item<SpriteItem>("grille-1-2"));
        QCOMPARE(app.item<SpriteItem>("chalk-mario-1-2")->sprite(), "chalk-down-mario.png");
        QTRY_VERIFY(!app.item<SpriteItem>("grille-1-2"));
    }

    void aSecondPersonTakesTheBotsPlace()
    {
        App app;
        choose(app, "tower/startingItems", 2);
        const GameScreen& game = app.play(shortTower());
        const auto bots = [&] { return game.session().challenge().terms["bots"].toArray(); };
        QCOMPARE(racerOf(app, tower::Mario).items, racerOf(app, tower::Luigi).items);
        App::tap(Qt::Key_D);
        QCOMPARE(bots()[tower::Luigi], "casual");
        App::tap(Qt::Key_Left);
        QVERIFY(bots()[tower::Luigi].isNull());
    }

    void theEndingShowsTheRoutesAndOneKeyAsksForARematch()
    {
        App app;
        choose(app, "tower/luigiDriver", 0);
        app.play(shortTower());
        QVERIFY(winAsMario(app));
        QVERIFY(app.item<QGraphicsObject>("recap") &&
                app.text().contains("Puertas en vano: Mario 0, Luigi 0."));
        app.reach<GameScreen>([] { App::tap(Qt::Key_R); });
    }

    void aTrialKeepsItsBestRunAsTheGhost()
    {
        App app;
        const Challenge trial{Game::Tower, shortTower(), 0, tower::Match::trial().toTerms()};
        const QString digest = files::playDigestOf(tower::setupOf(trial).tower);
        const auto start = [&] {
            leaveSaved(app.services().savedGames, dealt(trial));
            app.navigator().showMenu();
            app.reach<GameScreen>([&] { app.click("continue-tower"); });
        };
        start();
        QVERIFY(!app.item<SpriteItem>("luigi") && !app.item<SpriteItem>("ghost"));
        QVERIFY(winAsMario(app, Qt::Key_Up, Qt::Key_Right));
        QCOMPARE(app.services().progress.best("trial/" + digest)->time, stateOf(app).tick);
        QTRY_VERIFY(QFile::exists(pathOf(Folder::Ghosts) + "/trial-" + digest + ".partida"));
        start();
        QVERIFY(app.item<SpriteItem>("ghost"));
    }

    void theDailyTowerIsATrialOnTheDaysSeed()
    {
        App app;
        choose(app, "tower/mode", 3);
        app.navigator().showMenu();
        app.reach<Lobby>([&] { app.click("tower"); });
        app.reach<GameScreen>([&] { app.click("play"); });
        const QDate today = QDate::currentDate();
        const int difficulty = std::array{1, 2, 2, 2, 3, 3, 3}[today.dayOfWeek() - 1];
        QVERIFY((app.session<tower::RaceSession>().race().setup() ==
                 tower::Setup{
                     tower::generateTower(difficulty, today.toString("yyyyMMdd").toUInt()), {}, true, true}));
    }
};

PUERTAS_SUITE(TowerWindowTest)

} // namespace puertas::test

#include "towerwindowtest.moc"
