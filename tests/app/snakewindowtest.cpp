#include "app/games/snake/minimap.h"
#include "app/games/snake/missionmodes.h"
#include "app/games/snake/missionsession.h"
#include "app/scene/spriteitem.h"
#include "app/session/gamemodule.h"
#include "app/session/replayscreen.h"
#include "app/window/menus/lobby.h"
#include "app/window/menus/mainmenu.h"
#include "model/rules/snake/solver/solver.h"
#include "model/snake/map.h"
#include "resources/drawing/mappainting.h"
#include "support/appdriver.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPointer>

namespace puertas::test {

class SnakeWindowTest : public QObject {
    Q_OBJECT

    static const snake::Mission& missionOf(const App& app)
    {
        return app.session<snake::MissionSession>().mission();
    }
    static void winAtPar(const App& app)
    {
        App::walk(snake::toText(snake::solve(missionOf(app).map()).moves));
    }

    static void openLobby(App& app)
    {
        app.navigator().showMenu();
        app.reach<Lobby>([&] { app.click("snake"); });
    }

private slots:
    void theThreeClassicsArePlayedInSequence()
    {
        App app;
        app.start({Game::Snake, 5});
        for (const char* title : {"Hangar", "Almacén", "Metal Gear"}) {
            QCOMPARE(app.label("missionTitle"), title);
            winAtPar(app);
            QTRY_COMPARE_WITH_TIMEOUT(app.overlayTitle(), "¡Misión cumplida!", 30000);
            app.reach<GameScreen>([] { App::tap(Qt::Key_Return); });
        }
        QCOMPARE(app.services().progress.best("classic/metalgear")->stars, 3);
    }

    void theCampaignOffersItsFirstUnbeatenMission()
    {
        App app;
        const auto levels = campaignOf(Game::Snake);
        for (int i = 0; i < 2; ++i) {
            openLobby(app);
            app.reachPastStory<GameScreen>([] { App::tap(Qt::Key_Return); });
            QCOMPARE(app.label("missionTitle"), levels[i].name());
            QCOMPARE(app.status(), levels[i].briefing());
            QCOMPARE(app.text().count(levels[i].briefing()), 1);
            const QPoint corner = app.pointOf({});
            winAtPar(app);
            QTRY_COMPARE(app.overlayTitle(), "¡Misión cumplida!");
            QCOMPARE(app.pointOf({}), corner);
            QVERIFY(app.shown("leave")->mapTo(app.window, app.shown("leave")->rect().topRight()).x() <
                    app.view()->mapTo(app.window, QPoint()).x());

            // The replay leads back to the ending, and so on to the next mission.
            app.reach<ReplayScreen>([&] { app.click("replay"); });
            app.reach<GameScreen>([] { App::tap(Qt::Key_Escape); });
            app.reachPastStory<GameScreen>([] { App::tap(Qt::Key_Return); });
            QCOMPARE(app.label("missionTitle"), levels[i + 1].name());
        }
    }

    void arrowsLettersAndClicksAllMove()
    {
        App app;
        app.play(sentryMap());
        App::tap(Qt::Key_W);
        QCOMPARE(app.spokenStatus(), "Turno 1: Snake está en (0,3), sin peligro a un paso.");
        App::tap(Qt::Key_Up);
        QCOMPARE(app.status(), "No se puede salir del mapa.");
        app.clickOn({1, 3});
        App::tap({Qt::Key_S, Qt::Key_Down});
        QCOMPARE(app.spokenStatus(), "Turno 4: Snake está en (1,1). Peligro: derecha y abajo.");
    }

    void aCaptureShowsWhoSawHimAndCanBeUndone()
    {
        App app;
        app.play(sentryMap());
        App::walk("ddr");
        QCOMPARE(app.status(), "Te vio un guardia.");
        QCOMPARE(app.spokenStatus(), "Te vio un guardia. Fue desde (2,0).");
        QTRY_COMPARE(app.overlayTitle(), "¡Te atraparon!");
        QCOMPARE(app.item<snake::SightingItem>("sighting")->watchers().at(0).cell, (Cell{2, 0}));
        QCOMPARE(app.item<ActorItem>("snake")->picture(), "snake+caught.png");

        App::tap({Qt::Key_H, Qt::Key_H});
        QTRY_COMPARE(app.status(), "Pista: deshacé 1 turno.");
        App::tap({Qt::Key_Z, Qt::Key_Z, Qt::Key_X});
        QVERIFY(app.overlayTitle().isEmpty());
        QVERIFY(!app.item<snake::SightingItem>("sighting")->isVisible());
        QCOMPARE(missionOf(app).snake().position(), (Cell{0, 0}));
    }

    void aHintPointsTheWayAndCostsTheThirdStar()
    {
        App app;
        app.play(sentryMap());
        QTRY_COMPARE(app.label("par"), "Par 3");
        App::tap(Qt::Key_H);
        QCOMPARE(app.status(), "Con H otra vez, te digo el próximo paso. Te cuesta la tercera estrella.");
        QCOMPARE(app.session<snake::MissionSession>().challenge().help.hints, 0);
        App::tap(Qt::Key_H);
        QTRY_COMPARE(app.status(), "Pista: derecha.");
        QVERIFY(app.item<SpriteItem>("hint")->isVisible());
        App::walk("rrr");
        QTRY_VERIFY(app.text().contains("Tardaste 3 turnos. El par es 3."));
        QVERIFY(app.text().contains("Pistas: 1. Pasos deshechos: 0."));
        QCOMPARE(app.services().progress.best(ownRecordKeyOf(sentryMap()))->stars, 2);
    }

    void plantingWithoutMetalGearSaysWhyAndBlocksNothing()
    {
        App app;
        app.play(sentryMap());
        App::tap(Qt::Key_Space);
        QCOMPARE(app.status(), "Solo se planta C4 contra Metal Gear.");
        App::tap(Qt::Key_Right);
        QCOMPARE(missionOf(app).state().turn, 1);
    }

    void aLargeMapScrollsAndIsRepeatedFromItsCopiedSeed()
    {
        App app;
        app.services().settings.set({"snake/mode", 0, 0, 0}, 2);
        const auto startField = [&](bool pasteSeed) {
            openLobby(app);
            for (const char* side : {"width", "height"}) {
                app.click(side);
                App::tap(Qt::Key_A, Qt::ControlModifier);
                App::tap({Qt::Key_6, Qt::Key_0});
            }
            app.click("seed");
            if (pasteSeed)
                App::tap(Qt::Key_V, Qt::ControlModifier);
            app.reach<GameScreen>([] { App::tap(Qt::Key_Return); });
            return missionOf(app).map();
        };

        const snake::Map first = startField(false);
        QCOMPARE(first.pieces.count(snake::Piece::Guard), 30);
        QVERIFY(app.shown<snake::Minimap>({}));
        QVERIFY(app.view()->rect().contains(
            app.view()->mapFromScene(snake::rectOf(missionOf(app).snake().position()).center())));
        App::tap(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(app.text().contains("Semilla " + QApplication::clipboard()->text()));
        QVERIFY(startField(true) == first);
    }

    void theDailyMissionDependsOnTheDateAlone()
    {
        const auto dealOf = [](QDate day) {
            const Source mission = snake::generatedMissions({}, day)[1];
            return std::get<snake::Recording>(
                       dealt(Challenge::of(Game::Snake, std::get<Daily>(mission))).replay)
                .map;
        };
        const QDate first(2027, 1, 1);
        QVERIFY(dealOf(first) == dealOf(first));
        for (QDate day = first; day < first.addDays(60); day = day.addDays(1)) {
            const snake::Map map = dealOf(day);
            QVERIFY(map.pieces != dealOf(day.addDays(1)).pieces);
            QVERIFY(snake::solve(map).isWinnable());
        }
    }

    void whatLiesOnTheFloorIsItemsThatFollowTheMission()
    {
        App app;
        snake::Map map = std::get<snake::Map>(*files::parseLevel("SLC..#MH"));
        map.seed = 1;
        app.play(map);
        const auto shownSprites = [&] {
            QStringList names;
            for (QGraphicsItem* item : app.view()->items())
                if (const auto* sprite = dynamic_cast<SpriteItem*>(item); sprite && sprite->isVisible())
                    names << sprite->sprite().chopped(4);
            names.sort();
            return names.join(' ');
        };
        Tween::setLength(0);
        QCOMPARE(shownSprites(), "c4 exit-locked key metalgear snake");
        App::walk("rrR");
        QCOMPARE(shownSprites(), "c4-armed exit-locked metalgear snake");
        App::tap({Qt::Key_Z, Qt::Key_Z});
        QCOMPARE(shownSprites(), "c4 exit-locked metalgear snake");
    }

    void aKeyStillHeldFromAMenuDoesNothing()
    {
        App app;
        const auto repeat = [](Qt::Key key) {
            QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, {}, true);
            QApplication::sendEvent(QApplication::focusWindow(), &event);
        };
        app.play(sentryMap());
        repeat(Qt::Key_Right);
        QCOMPARE(app.session<snake::MissionSession>().mission().state().turn, 0);
        App::hold(Qt::Key_Right);
        repeat(Qt::Key_Right);
        QCOMPARE(app.session<snake::MissionSession>().mission().state().turn, 2);
    }

    void shortcutsDoNotMoveSnake()
    {
        App app;
        app.play(sentryMap());
        App::tap({Qt::Key_W, Qt::Key_D}, Qt::ControlModifier);
        QCOMPARE(app.session<snake::MissionSession>().mission().state().turn, 0);
        App::tap(Qt::Key_D);
        App::tap(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.session<snake::MissionSession>().mission().canRedo());
    }

    void spaceAfterACaptureKeepsTheHistory()
    {
        App app;
        const QPointer<GameScreen> game = &app.play(sentryMap());
        const QSignalSpy restarts(game, &GameScreen::nextStepChosen);
        App::walk("ddr");
        QTRY_COMPARE(app.overlayTitle(), "¡Te atraparon!");
        App::tap(Qt::Key_Space);
        QCOMPARE(restarts.size(), 0);
        App::tap(Qt::Key_Z);
        QCOMPARE(app.session<snake::MissionSession>().mission().state().turn, 2);
    }

    void aWinBeforeParIsKnownEndsOnce()
    {
        App app;
        const Attempt start = attemptIn(dealt(app.services().challengeOn(sentryMap())));
        GameScreen game(Game::Snake, moduleOf(Game::Snake).catchUp(start, neverCancelled),
                        GameScreen::Purpose::Play, {}, {}, app.services());

        for (int step = 0; step < 3; ++step) // No events are delivered meanwhile, so neither is the par.
            game.padPressed(0, PadButton::Right);
        const auto says = [&](const char* words) {
            return std::ranges::any_of(game.findChildren<QLabel*>(),
                                       [=](const QLabel* label) { return label->text().contains(words); });
        };
        QVERIFY(says("Calculando"));
        const auto* title = game.findChild<QLabel*>("overlayTitle");
        QTRY_VERIFY(says("El par es 3") && !says("Calculando"));
        QCOMPARE(game.findChildren<QLabel*>("overlayTitle").value(0), title);
        QCOMPARE(app.services().progress.best(ownRecordKeyOf(sentryMap()))->stars, 3);
    }

    void theSmallMapForgetsABlownWall()
    {
        const auto pictureAfter = [](const char* rows) {
            snake::Mission mission(std::get<snake::Map>(*files::parseLevel(rows)));
            snake::Minimap minimap(mission);
            for (int step = 0; step < 4; ++step)
                mission.play({Direction::Right});
            return minimap.grab().toImage();
        };
        QCOMPARE(pictureAfter("SC%.....H"), pictureAfter("SC......H"));
    }

    void theSmallMapShowsProps()
    {
        auto map = std::get<snake::Map>(*files::parseLevel("S.......H"));
        const auto picture = [&] {
            const snake::Mission mission(map);
            return snake::Minimap(mission).grab().toImage();
        };
        const QImage bare = picture();
        map.props.crates = {{4, 0}};
        QVERIFY(picture() != bare);
    }

    void onlyNewsIsShownUnlessThePlayerAsksForCoordinates()
    {
        App app;
        app.play(campaignOf(Game::Snake)[0].entry().level());
        const QString briefing = app.status();
        App::walk("r");
        QCOMPARE(app.status(), briefing);
        QVERIFY(!app.text().contains("Semilla"));
        app.services().settings.set(Settings::coordinates, 1);
        App::walk("l");
        QCOMPARE(app.status(), "Turno 2: Snake está en (0,2), sin peligro a un paso.");
    }

    void aCaptureIsAllThatIsSaidOfItsTurn()
    {
        App app;
        auto map = std::get<snake::Map>(sentryMap());
        map.pieces.set({1, 0}, snake::Piece::Key);
        app.play(map);
        App::walk("ddr");
        QCOMPARE(app.status(), "Te vio un guardia.");
    }

    void allSixPropsArePlayedAndReplayed()
    {
        App app;
        app.play(*files::loadLevel(dataPath("frozen/v2.mapa")));
        App::walk("rdrrurdd");
        QVERIFY2(app.spokenStatus().endsWith("Compuertas cerradas: 0. Empujó un cajón."),
                 qPrintable(app.spokenStatus()));
        App::walk("lddllrrrrurrr");
        QTRY_COMPARE(app.overlayTitle(), "¡Misión cumplida!");
        app.reach<ReplayScreen>([&] { app.click("replay"); });
        QVERIFY(app.item<SpriteItem>("crate"));
    }

    void waitingHasAKeyAndAClick()
    {
        App app;
        auto map = std::get<snake::Map>(sentryMap());
        map.props.lockers = {{1, 2}};
        app.play(map);
        App::tap(Qt::Key_E);
        QVERIFY(app.status().contains("casillero"));
        App::tap({Qt::Key_Right, Qt::Key_E});
        app.clickOn({1, 2});
        QCOMPARE(snake::toText(missionOf(app).history().moves()), "rww");
    }
};

PUERTAS_SUITE(SnakeWindowTest)

} // namespace puertas::test

#include "snakewindowtest.moc"
