#include "app/window/menus/mainmenu.h"
#include "app/window/menus/savedgamelist.h"
#include "support/appdriver.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

namespace puertas::test {

class SavedGamesTest : public QObject {
    Q_OBJECT

    static QString dataFile(const QString& name) { return pathOf(Folder::Data) + '/' + name; }

    static QStringList savedMoves(App& app)
    {
        QStringList all;
        app.services().savedGames.finishWriting();
        for (const SavedGames::Entry& entry : app.services().savedGames.list())
            all << toText(std::get<snake::Recording>(SavedGames::readNow(entry.path)->replay).moves);
        all.sort();
        return all;
    }

private slots:
    void steadyPlayIsSavedAsItGoes_data()
    {
        QTest::addColumn<Game>("game");
        for (const Game game : gameNames.values())
            QTest::newRow(gameNames[game]) << game;
    }

    void steadyPlayIsSavedAsItGoes()
    {
        QFETCH(const Game, game);
        App app;
        game == Game::Snake ? app.play(sentryMap()) : app.start({game, 1});
        const auto playOn = [&] {
            App::tap({Qt::Key_Up, Qt::Key_Down});
            return app.services().savedGames.has(game);
        };
        QTRY_VERIFY_WITH_TIMEOUT(playOn(), 20000);
    }

    void aCaptureCanStillBeUndoneAfterLeaving()
    {
        App app;
        app.play(sentryMap());
        App::walk("ddr");
        app.reach<MainMenu>([&] { app.click("leave"); });
        app.reach<GameScreen>([&] { app.click("continue-snake"); });
        QTRY_COMPARE(app.overlayTitle(), "¡Te atraparon!");
        App::tap(Qt::Key_Z);
        QVERIFY(app.spokenStatus().startsWith("Turno 2"));
    }

    void eachLevelKeepsItsLatestGame()
    {
        App app;
        Level renamed = sentryMap();
        infoOf(renamed).name = "Otro nombre";
        for (const auto& [level, moves] :
             {std::pair(sentryMap(), "u"), {*files::parseLevel("S...H"), "rr"}, {renamed, "ur"}}) {
            app.play(level);
            App::walk(moves);
        }
        app.navigator().showMenu();
        QCOMPARE(savedMoves(app), QStringList({"rr", "ur"}));

        app.reach<SavedGameList>([&] { app.click("savedGames"); });
        QTRY_VERIFY(app.text().contains("Otro nombre") && app.text().contains("Misión sin nombre"));
        const QWidget* remove = app.shown("remove");
        QTest::mouseDClick(app.window->windowHandle(), Qt::LeftButton, {},
                           remove->mapTo(app.window, remove->rect().center()));
        App::tap(Qt::Key_Tab); // The question goes with the focus.
        app.click("remove");
        QCOMPARE(savedMoves(app).size(), 2);
        app.click("remove");
        QCOMPARE(savedMoves(app), QStringList{"rr"});
        QTRY_VERIFY(!app.text().contains("Otro nombre"));
        app.reach<GameScreen>([] { App::tap(Qt::Key_Return); });
        QVERIFY(app.spokenStatus().startsWith("Turno 2: Snake está en (2,0)"));
    }

    void aRestartThatNeverCameLeavesTheGameAsItWas_data()
    {
        QTest::addColumn<bool>("isPaused");
        QTest::newRow("while playing") << false;
        QTest::newRow("from the pause menu") << true;
    }

    void aRestartThatNeverCameLeavesTheGameAsItWas()
    {
        QFETCH(bool, isPaused);
        App app;
        GameScreen& game = app.play(sentryMap());
        App::walk("u");
        if (isPaused)
            game.pause();
        game.restart();
        app.window->close();
        app.windows->showPlayWindow();
        QCOMPARE(app.screen<GameScreen>(), &game);
        QVERIFY(game.isPaused());
    }

    void aNewerOrUnreadableFileIsLeftAlone_data()
    {
        openSettings();
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("why");
        const auto newer = [](const char* format) {
            return QString(R"({"format": "%1", "version": 99})").arg(format).toUtf8();
        };
        QTest::newRow("newer settings") << QSettings().fileName() << newer("puertas-settings") << "más nueva";
        QTest::newRow("newer progress")
            << dataFile("progress.json") << newer("puertas-progress") << "más nueva";
        QTest::newRow("newer saved game")
            << dataFile("saved/halloween-a.partida") << newer("puertas-replay") << "más nueva";
        // Permissions do not stop root, but a folder in the file's place does.
        QTest::newRow("unreadable settings")
            << QSettings().fileName() + "/inside" << QByteArray("kept") << "carpeta";
        QTest::newRow("unreadable progress")
            << dataFile("progress.json/inside") << QByteArray("kept") << "carpeta";
    }

    void aNewerOrUnreadableFileIsLeftAlone()
    {
        QFETCH(const QString, path);
        QFETCH(const QByteArray, content);
        QFETCH(const QString, why);
        wipeUserFolders();
        writeFile(path, content);

        App app(App::Files::Keep);
        app.navigator().showMenu();
        if (app.shown("continue-halloween"))
            app.click("continue-halloween");
        QTRY_VERIFY2(App::notice().contains(why) && App::notice().contains("queda como está"),
                     qPrintable(App::notice()));
        app.services().settings.set(Settings::musicVolume, 12);
        app.services().progress.submit("a", {0, 9, 1});
        app.services().finishWriting();
        QCOMPARE(readFile(path), content);
        QCOMPARE(app.services().settings.value(Settings::musicVolume), 12);
        QVERIFY(app.services().progress.best("a"));
    }

    void settingsThatCannotBeWrittenSaySo()
    {
        App app;
        QDir(qEnvironmentVariable("XDG_CONFIG_HOME")).removeRecursively();
        writeFile(QFileInfo(QSettings().fileName()).path(), "a file in the folder's place");
        app.services().settings.set(Settings::musicVolume, 12);
        QVERIFY(App::notice().contains("No se pueden guardar los ajustes"));
        QCOMPARE(app.services().settings.value(Settings::musicVolume), 12);
    }

    void aRecordFollowsWhatAffectsPlay()
    {
        auto map = std::get<snake::Map>(sentryMap());
        const QString key = ownRecordKeyOf(map);
        map.info = {"Otro", "Alguien", {{"nota", 1}}};
        map.seed = 99; // Nobody wanders here, and there is no Metal Gear.
        map.armor = 1;
        QCOMPARE(ownRecordKeyOf(map), key);
        map.pieces.set({0, 0}, snake::Piece::Wall);
        QVERIFY(ownRecordKeyOf(map) != key);
    }
};

PUERTAS_SUITE(SavedGamesTest)

} // namespace puertas::test

#include "savedgamestest.moc"
