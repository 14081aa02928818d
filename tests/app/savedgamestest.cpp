#include "app/window/menus/mainmenu.h"
#include "app/window/menus/savedgamelist.h"
#include "support/appdriver.h"
#include "support/editordriver.h"

#include <QDir>
#include <QDirIterator>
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

    static void copyRelease1()
    {
        openSettings();
        wipeUserFolders();
        const QDir frozen(dataPath("frozen/release-1/data"));
        for (QDirIterator files(frozen.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            writeFile(dataFile(frozen.relativeFilePath(path)), readFile(path));
        }
        writeFile(QSettings().fileName(), readFile(dataPath("frozen/release-1/puertas.json")));
    }

private slots:
    void steadyPlayIsSavedAsItGoes_data()
    {
        QTest::addColumn<Game>("game");
        for (const Game game : gameNames.values())
            QTest::newRow(qPrintable(gameNames[game])) << game;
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
        QVERIFY(app.status().startsWith("Turno 2"));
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
        QVERIFY(app.status().startsWith("Turno 2: Snake está en (2,0)"));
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
            << dataFile("unfinished-halloween.partida") << newer("puertas-replay") << "más nueva";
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

    void unknownKeysSurviveAWrite()
    {
        copyRelease1();
        const QStringList paths{QSettings().fileName(), dataFile("progress.json"),
                                dataFile("unfinished-snake.partida")};
        for (const QString& path : paths)
            writeFile(path, readFile(path)
                                .replace(0, 1, R"({"outer": {"a": [1]},)")
                                .replace("\"time\"", R"("inner": 2, "time")")
                                .replace("\"hints\"", R"("inner": 2, "hints")"));

        App app(App::Files::Keep);
        app.services().settings.set(Settings::musicVolume, 12);
        app.services().progress.submit("campaign/llave", {0, 1, 3});
        app.navigator().showMenu();
        app.reach<GameScreen>([&] { app.click("continue-snake"); });
        App::tap(Qt::Key_Z);
        QVERIFY(app.window->close());

        const auto rootOf = [&](int file) { return QJsonDocument::fromJson(readFile(paths[file])); };
        for (int file = 0; file < paths.size(); ++file)
            QCOMPARE(rootOf(file)["outer"]["a"][0], 1);
        QCOMPARE(rootOf(0)["sound/music"], 12);
        QCOMPARE(rootOf(1)["records"][1]["inner"], 2);
        QCOMPARE(rootOf(2)["plan"]["inner"], 2);
        QCOMPARE(rootOf(2)["inputs"], "rrud");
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

    void aDataFolderOfRelease1OpensWhole()
    {
        copyRelease1();
        Level patio = *files::loadLevel(dataFile("levels/patio.mapa"));
        infoOf(patio).name = "Patio de noche";

        App app(App::Files::Keep);
        const Progress& progress = app.services().progress;
        QTRY_VERIFY(progress.best(ownRecordKeyOf(patio)) == (Record{0, 5, 3}));
        QVERIFY(progress.best("campaign/centinela") == (Record{0, 10, 3}));
        QVERIFY(progress.best("campaign/llave") == (Record{0, 16, 3}));
        QVERIFY(progress.best("halloween") == (Record{96, 12, 0}));
        QCOMPARE(app.services().settings.value(Settings::muted), 1);
        for (const Game game : gameNames.values()) {
            const Replay saved = *files::loadReplay(dataFile("unfinished-" + gameNames[game] + ".partida"));
            app.navigator().showMenu();
            app.reach<GameScreen>([&] { app.click("continue-" + gameNames[game]); });
            QVERIFY(app.navigator().recording() == saved);
        }
        QCOMPARE(app.label("missionTitle"), "El cruce");

        const EditorDriver editor(app.windows->showEditor());
        editor.waitForFiles();
        editor.clickButton("recover");
        editor.waitForFiles();
        QCOMPARE(editor.map().pieces.count(snake::Piece::Wall), 2);
        QCOMPARE(App::notice(), QString());
    }

    void aRecordOfRelease1FollowsALevelThatIsKeptElsewhere()
    {
        copyRelease1();
        const QString elsewhere = dataFile("elsewhere.mapa");
        QVERIFY(QFile::rename(dataFile("levels/patio.mapa"), elsewhere));
        App app(App::Files::Keep);
        const EditorDriver editor(app.windows->showEditor({elsewhere}));
        editor.waitForFiles();
        editor.fill("name", "Otro");
        QVERIFY(app.services().progress.best(ownRecordKeyOf(editor.document().level())));
    }
};

PUERTAS_SUITE(SavedGamesTest)

} // namespace puertas::test

#include "savedgamestest.moc"
