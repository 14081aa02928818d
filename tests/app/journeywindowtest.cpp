#include "app/games/snake/missionsession.h"
#include "app/session/hats.h"
#include "app/window/library/campaignending.h"
#include "app/window/library/campaignpage.h"
#include "app/window/menus/hatstand.h"
#include "model/rules/snake/solver/solver.h"
#include "resources/drawing/sprites.h"
#include "support/appdriver.h"

#include <QAbstractItemView>
#include <QScrollBar>

namespace puertas::test {

/// A campaign on its map, from the first Play to the ending.
class JourneyWindowTest : public QObject {
    Q_OBJECT

    static const Pack& island() { return Campaign::builtIn(Game::Snake)->pack(); }

    /// Records a win of each required mission before some level.
    static void winUpTo(App& app, int end, int stars = 1)
    {
        Records records;
        for (const CampaignLevel& level : campaignOf(Game::Snake))
            if (level.index < end && !level.entry().isOptional)
                records[level.recordKey()] = {0, 99, stars};
        app.services().progress.submitAll(records);
    }

    static void win(const App& app)
    {
        QTRY_VERIFY(!app.label("par").isEmpty());
        App::walk(toText(solve(app.session<snake::MissionSession>().mission().map()).moves));
        QTRY_COMPARE(app.overlayTitle(), "¡Misión cumplida!");
    }

    static QAbstractItemView& showMap(App& app)
    {
        app.reach<CampaignPage>([&] { app.navigator().showLibrary(Game::Snake); });
        return *app.shown<QAbstractItemView>("chart");
    }

    static bool isOpen(const App& app, int index)
    {
        return app.services().progress.journeyOf(Campaign::builtIn(Game::Snake)).at(index).isOpen;
    }

private slots:
    void aNewcomersPlayBeginsTheStory()
    {
        App app;
        for (const Game game : gameNames.values()) {
            app.navigator().showMenu();
            app.reach<Lobby>([&] { app.click(gameNames[game]); });
            app.reach<StoryScreen>([] { App::tap(Qt::Key_Return); });
            const GameScreen& first = app.reach<GameScreen>([] { App::tap(Qt::Key_Escape); });
            QCOMPARE(first.session().challenge().recordKey(), campaignOf(game).front().recordKey());
        }
    }

    void laTanaAnswersAWinAndAChaptersEndLeadsToTheMap()
    {
        App app;
        app.chooseMode(Game::Snake, "Campaña");
        app.reachPastStory<GameScreen>([&] { app.click("play"); });
        win(app);
        app.reach<StoryScreen>([] { App::tap(Qt::Key_Return); });
        QCOMPARE(app.label("speaker"), "La Tana");

        const int second = island().chapters[1].start;
        winUpTo(app, second - 1);
        app.chooseMode(Game::Snake, "Campaña");
        app.reach<GameScreen>([&] { app.click("play"); });
        win(app);
        app.reachPastStory<CampaignPage>([] { App::tap(Qt::Key_Return); });
        QCOMPARE(app.shown<QAbstractItemView>("chart")->currentIndex().row(), second);
    }

    void theBarbecueIsEarnedByTheWholePath()
    {
        App app;
        winUpTo(app, island().size() - 1);
        showMap(app);
        QVERIFY(!app.shown("ending"));
        app.reachPastStory<GameScreen>([] { App::tap(Qt::Key_Return); });
        win(app);
        app.reachPastStory<CampaignEnding>([] { App::tap(Qt::Key_Return); });
        app.reach<CampaignPage>([] { App::tap(Qt::Key_Escape); });
        QVERIFY(app.shown("ending"));
    }

    void theMapIsWorkedByKeysAndByTheMouse()
    {
        App app;
        QAbstractItemView& map = showMap(app);
        App::tap({Qt::Key_PageDown, Qt::Key_Return});
        QCOMPARE(map.currentIndex().row(), island().chapters[1].start);
        QCOMPARE(app.label("details"), "Se abre al ganar los niveles anteriores.");
        App::tap(Qt::Key_End);
        QTRY_VERIFY(map.viewport()->rect().contains(map.visualRect(map.currentIndex())));
        App::tap({Qt::Key_Home, Qt::Key_Up});
        QVERIFY(!map.hasFocus());
        QTRY_COMPARE(map.horizontalScrollBar()->value(), 0);

        const auto inWindow = [&](QPoint point) { return map.viewport()->mapTo(app.window, point); };
        QWindow* window = app.window->windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, inWindow({400, 20}));
        QTest::mouseMove(window, inWindow({370, 20}));
        QTest::mouseRelease(window, Qt::LeftButton, {}, inWindow({370, 20}));
        QCOMPARE(map.horizontalScrollBar()->value(), 30);

        const QPoint third = inWindow(map.visualRect(map.model()->index(2, 0)).center());
        QTest::mouseClick(window, Qt::LeftButton, {}, third);
        QVERIFY(app.label("levelTitle").startsWith("3. "));
        const GameScreen& game =
            app.reachPastStory<GameScreen>([&] { QTest::mouseClick(window, Qt::LeftButton, {}, third); });
        QCOMPARE(game.session().challenge().campaignLevel()->index, 2);
    }

    void theArrowsReachEveryLevelOfEveryMap()
    {
        App app;
        app.services().settings.set(Settings::animationLength, 0);
        for (const Game game : gameNames.values()) {
            app.reach<CampaignPage>([&] { app.navigator().showLibrary(game); });
            auto& map = *app.shown<QAbstractItemView>("chart");
            std::vector<int> reached{0};
            for (std::size_t place = 0; place < reached.size(); ++place) {
                for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left}) {
                    map.setCurrentIndex(map.model()->index(reached[place], 0));
                    QTest::keyClick(&map, key);
                    if (std::ranges::count(reached, map.currentIndex().row()) == 0)
                        reached.push_back(map.currentIndex().row());
                }
            }
            QCOMPARE(reached.size(), campaignOf(game).size());
        }
    }

    void aLevelLeftUnfinishedGoesOnFromTheMap()
    {
        App app;
        app.chooseMode(Game::Snake, "Campaña");
        app.reachPastStory<GameScreen>([&] { app.click("play"); });
        App::walk("ru");
        App::tap(Qt::Key_Escape);
        app.reach<CampaignPage>([&] { app.click("leave"); });
        app.reach<GameScreen>([] { App::tap(Qt::Key_Return); });
        QVERIFY(app.text().contains("Turno 2"));
    }

    void theSettingOpensEverythingAndWhatWasBegunStaysOpen()
    {
        const int last = island().size() - 1;
        {
            App app;
            showMap(app);
            QVERIFY(isOpen(app, 2) && !isOpen(app, 3));
            app.services().settings.set(Settings::everythingOpen, 1);
            app.reachPastStory<GameScreen>([] { App::tap({Qt::Key_End, Qt::Key_Return}); });
            app.services().settings.set(Settings::everythingOpen, 0);
        }
        const App again(App::Files::Keep);
        QVERIFY(isOpen(again, last) && !isOpen(again, last - 1));
    }

    void aLevelBegunInRelease2StaysOpen()
    {
        const CampaignLevel far = campaignOf(Game::Snake)[40];
        {
            App app;
            leaveSaved(app.services().savedGames, dealt(app.services().challengeOn(far)));
            QVERIFY(!isOpen(app, far.index));
        }
        const App again(App::Files::Keep);
        QTRY_VERIFY(isOpen(again, far.index));
    }

    void starsEarnAHatWhichIsWornUntilAnotherIsChosen()
    {
        App app;
        const Hat& first = allHats().front();
        const auto worn = [&app] { return Art::of(*app.window->screen()).hat; };
        winUpTo(app, first.stars / 3 - 1, 3);
        showMap(app);
        QCOMPARE(worn(), "");
        app.reachPastStory<GameScreen>([] { App::tap(Qt::Key_Return); });
        win(app);
        QVERIFY(app.text().contains("Sombrero nuevo: Bonete"));
        app.reach<GameScreen>([] { App::tap(Qt::Key_F2); });
        QCOMPARE(worn(), first.sprite);

        showMap(app);
        app.reach<HatStand>([&] { app.click("hats"); });
        App::tap({Qt::Key_Right, Qt::Key_Return});
        QCOMPARE(worn(), first.sprite);
        App::tap({Qt::Key_Left, Qt::Key_Left, Qt::Key_Return});
        app.reach<CampaignPage>([] { App::tap(Qt::Key_Escape); });
        QCOMPARE(worn(), "");
    }

    void everyHatIsDrawnAndCanBeEarned()
    {
        const App app;
        int most = 0;
        for (const Game game : gameNames.values())
            most += app.services().progress.totalsOf(Campaign::builtIn(game)).mostStars;
        for (const Hat& hat : allHats())
            QVERIFY(sprites::exists(hat.sprite) && hat.stars <= most);
    }
};

PUERTAS_SUITE(JourneyWindowTest)

} // namespace puertas::test

#include "journeywindowtest.moc"
