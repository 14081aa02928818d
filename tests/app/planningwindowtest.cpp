#include "app/games/snake/missionrules.h"
#include "app/games/snake/missionsession.h"
#include "support/appdriver.h"
#include "timers.h"

namespace puertas::test {

class PlanningWindowTest : public QObject {
    Q_OBJECT

    static QString played(const App& app)
    {
        return snake::toText(app.session<snake::MissionSession>().mission().recording().moves);
    }
    static const std::optional<snake::Route>& route(const App& app)
    {
        return app.item<snake::RouteItem>("route")->route();
    }
    static snake::Map mapOf(const char* rows)
    {
        auto map = std::get<snake::Map>(*files::parseLevel(rows));
        map.seed = 1;
        return map;
    }
    static snake::Map kennel()
    {
        snake::Map map = mapOf("........\n........\nS......H");
        map.props.dogs = {{5, 2}};
        return map;
    }

private slots:
    void aClickWalksToAFarCellAndStopsShortOfDanger()
    {
        App app;
        snake::Map map = mapOf("###*###\nS.....H");
        map.patrols = {{{3, 1}}};
        app.play(map);
        app.pointAt({5, 0});
        QCOMPARE(route(app)->end().status, snake::Status::Captured);
        app.clickOn({5, 0});
        QTRY_COMPARE(app.status(), "Snake se frena: un paso más y lo verían.");
        QCOMPARE(played(app), "rr");
        app.clickOn({0, 1});
        QCOMPARE(app.status(), "No hay camino hasta ahí.");
    }

    void aDoubleClickIsOneStep()
    {
        App app;
        snake::Map map = mapOf("S...H");
        map.props.lockers = {{1, 0}};
        app.play(map);
        QTest::mouseDClick(app.window->windowHandle(), Qt::LeftButton, {}, app.pointOf({1, 0}));
        QCOMPARE(played(app), "r");
    }

    void aDraggedRoutePlantsTheChargeInHand()
    {
        App app;
        app.play(mapOf("....SC.....MH"));
        App::tap({Qt::Key_Right, Qt::Key_Space});
        app.dragThrough({{5, 0}, {4, 0}, {3, 0}});
        QCOMPARE(snake::toText(route(app)->moves()), "Ll");
    }

    void aKeyStopsAWalk()
    {
        App app;
        app.play(mapOf("S.......H"));
        app.clickOn({7, 0});
        App::tap(Qt::Key_Left);
        QCOMPARE(played(app), "rl");
        QVERIFY(!hasRunningTimer(app.session<snake::MissionSession>()));
    }

    void aDraggedRouteShowsTheEnemiesAndIsWalkedOrLetGo()
    {
        App app;
        app.play(kennel());
        app.dragThrough({{0, 0}, {0, 1}, {0, 2}, {0, 1}, {2, 1}});
        QCOMPARE(snake::toText(route(app)->moves()), "urr");
        QCOMPARE(route(app)->end().dogs[0], (Cell{5, 1}));
        QCOMPARE(played(app), "");
        App::tap(Qt::Key_Escape);
        QVERIFY(!route(app) && !app.screen<GameScreen>()->isPaused());

        app.dragThrough({{0, 0}, {1, 0}});
        app.dragThrough({{1, 0}, {0, 0}, {0, 1}}); // A second drag may turn round.
        app.clickOn({0, 1});
        QTRY_COMPARE(played(app), "rlu");
    }

    void aRouteIsLaidOutByKeysWhileStudying()
    {
        App app;
        app.play(kennel());
        App::tap(Qt::Key_Q);
        App::walk("rrrrrr");
        QVERIFY(app.status().endsWith("Te atraparían."));
        while (route(app)->length() > 3)
            App::tap(Qt::Key_Z);
        QVERIFY(app.spokenStatus().endsWith("Snake quedaría en (3,0). Perros: abajo."));
        QCOMPARE(played(app), "");
        App::tap(Qt::Key_G);
        QTRY_COMPARE(played(app), "rrr");
    }

    void escapeStopsLookingBeforeItPauses()
    {
        App app;
        app.play(kennel());
        App::tap({Qt::Key_L, Qt::Key_Escape});
        QVERIFY(!app.shown<BoardView>({})->lookedAt() && !app.screen<GameScreen>()->isPaused());
        App::tap(Qt::Key_Escape);
        QVERIFY(app.screen<GameScreen>()->isPaused());
    }

    void aLessonIsGivenOnceAndCanBeLookedUpAfterward()
    {
        snake::Map map = mapOf("S.......\n.......H");
        map.props.crates = {{3, 1}};
        const QString rule = "Un cajón se empuja si hay lugar detrás. Tapa cámaras y frena guardias.";
        {
            App app;
            app.play(map);
            QCOMPARE(app.callout(), rule);
            QVERIFY(!app.shown<Callout>("callout")->hides({0, 1}));
            App::tap({Qt::Key_L, Qt::Key_L});
            QCOMPARE(app.callout(), "");
        }
        App app(App::Files::Keep);
        app.play(map);
        QCOMPARE(app.callout(), "");
        app.pointAt({3, 1});
        QTRY_COMPARE(app.callout(), rule);
        app.pointAt({5, 1});
        QCOMPARE(app.callout(), "");
        App::tap({Qt::Key_L, Qt::Key_Up, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right});
        QCOMPARE(app.callout(), rule);
    }

    void aChasersRuleIsDueWhenItDecides_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("lesson");
        QTest::newRow("a tie") << "....M\n.....\nSC..H"
                               << "ties";
        QTest::newRow("a retreat") << "SC.#M.H"
                                   << "restless";
        QTest::newRow("neither") << "SC...MH"
                                 << "metal-gear";
    }

    void aChasersRuleIsDueWhenItDecides()
    {
        QFETCH(QString, rows);
        snake::Mission mission(mapOf(qPrintable(rows)));
        mission.play({Direction::Right});
        QTEST(snake::MissionRules(mission).lessonsDue().front().name, "lesson");
    }
};

PUERTAS_SUITE(PlanningWindowTest)

} // namespace puertas::test

#include "planningwindowtest.moc"
