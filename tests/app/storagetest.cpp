#include "app/games/tower/racesession.h"
#include "app/session/gamemodule.h"
#include "app/session/replayscreen.h"
#include "app/window/menus/mainmenu.h"
#include "support/appdriver.h"
#include "support/fulldisk.h"

#include <QDir>
#include <QDirIterator>
#include <QSettings>

namespace puertas::test {

class StorageTest : public QObject {
    Q_OBJECT

    static QString dataFile(const QString& name) { return pathOf(Folder::Data) + '/' + name; }

    static GameScreen& continueFromTheMenu(App& app)
    {
        app.navigator().showMenu();
        return app.reach<GameScreen>([] { App::tap(Qt::Key_Return); });
    }

    static void winRace(const App& app)
    {
        const auto playOn = [&] {
            const tower::RaceState& race = app.session<tower::RaceSession>().race().state();
            const bool isAtGold = race.racers[tower::Mario].floor == 1;
            if (!race.outcome)
                App::tap(isAtGold && race.racers[tower::Mario].x < 5 ? Qt::Key_D : Qt::Key_W);
            return race.outcome.has_value();
        };
        QVERIFY(QTest::qWaitFor(playOn, 20000));
    }

private slots:
    void aGameLeftUnfinishedIsOfferedAtTheNextStart()
    {
        {
            App app;
            app.play(sentryMap());
            App::walk("ur");
            App::tap(Qt::Key_Z);
            app.window->close();
        }
        App app(App::Files::Keep);
        continueFromTheMenu(app);
        App::walk("rrdr");
        QTRY_VERIFY(app.text().contains("Tardaste 5 turnos"));
        QVERIFY(app.text().contains("Pasos deshechos: 1."));
        QVERIFY(!app.services().savedGames.has(Game::Snake));
    }

    void aRaceComesBackWithItsBotsAndClock()
    {
        std::optional<Replay> left;
        QJsonObject match;
        {
            App app;
            app.services().settings.set({"tower/luigiDriver", 0, 0, 0}, 1);
            app.play(shortTower());
            QTRY_VERIFY_WITH_TIMEOUT(app.session<tower::RaceSession>().race().state().tick > 20, 20000);
            App::hold(Qt::Key_D);
            left = app.navigator().recording();
            match = toSavedGame(app.screen<GameScreen>()->session().attempt()).plan;
            app.window->close();
        }
        App app(App::Files::Keep);
        QCOMPARE(toSavedGame(continueFromTheMenu(app).session().attempt()).plan, match);
        QVERIFY(app.navigator().recording() == left);
        QCOMPARE(app.session<tower::RaceSession>().race().state().racers[tower::Mario].intent.held, 0);
    }

    void aRaceThatIsReadyWhileThePlayerLooksElsewhereWaits()
    {
        App app;
        leaveSaved(app.services().savedGames, dealt(moduleOf(Game::Tower).quickStart({Game::Tower, 1})));
        app.navigator().showMenu();
        const GameScreen& race = app.reach<GameScreen>([&] {
            App::tap(Qt::Key_Return);
            app.window->showSettings();
        });
        QTRY_VERIFY(race.isPaused());
    }

    void aSeriesWatchedHalfWayLeavesNoSavedGameWhenItEnds()
    {
        App app;
        app.services().settings.set({"tower/bestOf", 0, 0, 0}, 1);
        app.play(shortTower());
        winRace(app);
        app.reach<ReplayScreen>([&] { app.click("replay"); });
        QVERIFY(app.services().savedGames.has(Game::Tower));
        app.reach<GameScreen>([&] { app.click("leave"); });
        app.reach<GameScreen>([&] { app.click("offer"); });
        winRace(app);
        app.reach<MainMenu>([&] { app.click("leave"); });
        QVERIFY(!app.services().savedGames.has(Game::Tower));
    }

    void aSeriesIsKeptAtEveryMomentBetweenItsRaces()
    {
        App app;
        app.services().settings.set({"tower/bestOf", 0, 0, 0}, 1);
        const auto savedWins = [&] {
            const Result<SavedGame> saved = latestSaved(app.services().savedGames, Game::Tower);
            return saved ? saved->plan["wins"].toArray() : QJsonArray();
        };
        app.play(shortTower());
        winRace(app);
        app.click("offer");
        QVERIFY(app.window->close()); // The next race has yet to be dealt.
        QCOMPARE(savedWins(), QJsonArray({1, 0}));

        app.windows->showPlayWindow();
        app.reach<GameScreen>([&] { app.click("offer"); });
        QCOMPARE(savedWins(), QJsonArray({1, 0}));
        QCOMPARE(app.services().savedGames.list().size(), 1U);
    }

    void aFailedWriteHoldsTheWindowOpenFromTheMenuToo()
    {
        App app;
        app.navigator().showMenu();
        app.services().savedGames.saveAs(dataFile("no such folder/a.partida"), halloween::Recording());
        QVERIFY(!app.window->close());
        QVERIFY(App::notice().contains("a.partida"));
    }

    void aContinuedGameStillCountsForItsOwnLevel()
    {
        App app;
        const Level seedless = *files::parseLevel("S . . H\n. . . .\n");
        app.play(seedless);
        App::walk("r");
        app.navigator().showMenu();
        app.click("snake");
        app.reach<GameScreen>([&] { app.click("continue"); });
        QVERIFY(app.spokenStatus().startsWith("Turno 1"));
        App::walk("rr");
        QTRY_VERIFY(app.services().progress.best(ownRecordKeyOf(seedless)));
    }

    void aTurnBasedGameIsSavedAsItGoes()
    {
        App app;
        app.play(sentryMap());
        App::walk("ur");
        QTRY_VERIFY(app.services().savedGames.has(Game::Snake));
        QVERIFY(latestSaved(app.services().savedGames, Game::Snake)->replay == app.navigator().recording());
    }

    void pausingAnotherGameLeavesTheSavedOneAlone()
    {
        App app;
        const halloween::Recording earlier{{Direction::Up}};
        leaveSaved(app.services().savedGames, {earlier, {}});
        app.start({Game::Halloween});
        App::tap({Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Left, Qt::Key_Left,
                  Qt::Key_Escape, Qt::Key_Escape});
        for (int i = 0; i < 9; ++i)
            App::tap({Qt::Key_Down, Qt::Key_Up});
        QTRY_VERIFY(app.text().contains("Tanto lío"));
        QVERIFY(latestSaved(app.services().savedGames, Game::Halloween)->replay == Replay(earlier));
    }

    void aGameThatCannotBeKeptHoldsTheWindowOpenOnce()
    {
        wipeUserFolders();
        writeFile(pathOf(Folder::Data), "a file in the folder's place");
        App app(App::Files::Keep);
        app.start({Game::Snake, 3});
        App::walk("u");
        QVERIFY(!app.window->close());
        QVERIFY(App::notice().contains(QDir::toNativeSeparators("saved/snake-")));
        QApplication::activeModalWidget()->close();
        QVERIFY(app.window->close());
    }

    void savedGamesAnswerForWhatIsStillBeingWritten()
    {
        wipeUserFolders();
        const halloween::Recording later{{Direction::Up}};
        {
            SavedGames games;
            const SavedGames::SlotPtr slot = games.newSlot(later);
            games.keep(slot, {halloween::Recording(), {}});
            QVERIFY(games.has(Game::Halloween));
            games.discard(slot);
            QVERIFY(!games.has(Game::Halloween));
            leaveSaved(games, {later, {}});
        }
        SavedGames reopened;
        QVERIFY(latestSaved(reopened, Game::Halloween)->replay == Replay(later));
    }

    void recordsKeepTheBestOfTwoRunningCopies()
    {
        wipeUserFolders();
        Progress one;
        Progress other;
        QVERIFY(!one.submit("a", {0, 20, 3}));
        other.submit("a", {0, 12, 2});
        QVERIFY(!one.submit("night", {90, 14}));
        QVERIFY(one.submit("night", {90, 13}));
        QVERIFY(!one.submit("night", {89, 1}));

        QVERIFY(one.finishWriting() && other.finishWriting());

        Progress later;
        later.load();
        QVERIFY(later.best("a") == (Record{0, 12, 3}));
        QVERIFY(later.best("night") == (Record{90, 13}));
    }

    void damagedFilesAreSetAsideAndStopNothing_data()
    {
        openSettings();
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("settings") << QSettings().fileName() << QByteArray("{\"language\": ");
        QTest::newRow("progress") << dataFile("progress.json") << QByteArray("\xff\x00 garbage", 10);

        QTest::newRow("saved game") << dataFile("saved/halloween-a.partida") << QByteArray("{}");
    }

    void damagedFilesAreSetAsideAndStopNothing()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, content);
        wipeUserFolders();
        writeFile(path, content);
        writeFile(path + ".damaged", "an earlier one");

        App app(App::Files::Keep);
        app.navigator().showMenu();
        if (app.shown("continue-halloween"))
            app.click("continue-halloween");
        QTRY_VERIFY(App::notice().contains(QDir::toNativeSeparators(path) + ".damaged-2"));
        QCOMPARE(readFile(path + ".damaged-2"), content);
        QCOMPARE(readFile(path + ".damaged"), "an earlier one");
        QVERIFY(app.screen<MainMenu>());
    }

    void aFullDiskLosesNothingThatWasThere()
    {
        App app;
        app.services().settings.set(Settings::musicVolume, 10);
        app.services().progress.submit("a", {0, 20, 3});
        leaveSaved(app.services().savedGames, {halloween::Recording{{Direction::Up}}, {}});
        QVERIFY(app.services().finishWriting());
        QSettings().sync();
        const QStringList paths{QSettings().fileName(), dataFile("progress.json"),
                                app.services().savedGames.latest(Game::Halloween)->path};
        QByteArrayList before;
        for (const QString& path : paths)
            before << readFile(path);

        {
            const FullDisk full(8);
            if (!FullDisk::isPossible)
                QSKIP("This system cannot limit the size of files.");
            app.services().settings.set(Settings::musicVolume, 20);
            QSettings().sync();
            app.services().progress.submit("b", {0, 9, 1});
            leaveSaved(app.services().savedGames, {halloween::Recording(), {}});
            QVERIFY(!app.services().finishWriting());
        }
        for (int i = 0; i < paths.size(); ++i)
            QCOMPARE(readFile(paths[i]), before[i]);
        QVERIFY(App::notice().contains("disco"));
    }

    void anUnwritableDataFolderIsReportedAndPlayGoesOn()
    {
        wipeUserFolders();
        writeFile(pathOf(Folder::Data), "a file in the folder's place");
        App app(App::Files::Keep);
        app.start({Game::Snake, 1});
        app.services().progress.submit("a", {0, 20, 3});
        QTRY_VERIFY(App::notice().contains("progress.json"));
        QVERIFY(app.services().progress.best("a"));
    }
};

PUERTAS_SUITE(StorageTest)

} // namespace puertas::test

#include "storagetest.moc"
