#include "app/games/tower/racemodes.h"
#include "app/games/tower/racesession.h"
#include "app/session/plan.h"
#include "app/window/library/campaignpage.h"
#include "app/window/library/runoffer.h"
#include "support/appdriver.h"
#include "support/editordriver.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace puertas::test {

/// Whatever users stored with a release opens whole.
class ReleasesTest : public QObject {
    Q_OBJECT

    static QString dataFile(const QString& name) { return pathOf(Folder::Data) + '/' + name; }

    static void copyRelease(int number)
    {
        openSettings();
        wipeUserFolders();
        const QDir frozen(dataPath(QString("frozen/release-%1/data").arg(number)));
        for (QDirIterator files(frozen.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            writeFile(dataFile(frozen.relativeFilePath(path)), readFile(path));
        }
        writeFile(QSettings().fileName(), readFile(frozen.filePath("../puertas.json")));
    }

    static const Session& resume(App& app, Game game)
    {
        app.navigator().showMenu();
        return app.reach<GameScreen>([&] { app.click("continue-" + QString(gameNames[game])); }).session();
    }

    static void recoverDraft(const EditorDriver& editor)
    {
        editor.waitForFiles();
        editor.clickButton("recover");
        editor.waitForFiles();
    }

private slots:
    void theFirstVersionOfEachUserFile()
    {
        openSettings();
        wipeUserFolders();
        const QString frozen = dataPath("frozen/user/");
        writeFile(QSettings().fileName(), readFile(frozen + "settings.json"));
        for (const char* name : {"progress.json", "unfinished-snake.partida", "unfinished-tower.partida"})
            writeFile(dataFile(name), readFile(frozen + name));

        App app(App::Files::Keep);
        QCOMPARE(App::notice(), QString());
        QCOMPARE(app.services().settings.language(), "pt_BR");
        QCOMPARE(app.services().settings.value(Settings::musicVolume), 35);
        QCOMPARE(app.services().settings.value(Settings::towerSpeed), 75);
        QVERIFY(app.services().bindings.keysOf(Control::MarioItem) == KeyPair({Qt::Key_Q, Qt::Key_V}));
        QVERIFY(app.services().progress.best("halloween") == (Record{94, 15}));
        QVERIFY(app.services().progress.best("classic/hangar") == (Record{0, 14, 3}));

        const tower::Match match = tower::Match::of(resume(app, Game::Tower).challenge());
        QVERIFY((match.series.wins == tower::PerPlayer<int>{1, 0}));
        QVERIFY(match.bots[tower::Luigi] == tower::BotLevel::Hard && !match.hasClues);
        QCOMPARE(app.session<tower::RaceSession>().race().state().racers[tower::Mario].floor, 1);

        QCOMPARE(resume(app, Game::Snake).challenge().help.hints, 2);
        QCOMPARE(app.label("missionTitle"), "Hangar");
        QVERIFY(app.text().contains("Turno 2"));
    }

    void aDataFolderOfRelease1()
    {
        copyRelease(1);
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
            const QString name = "frozen/release-1/data/unfinished-" + QString(gameNames[game]) + ".partida";
            QVERIFY(resume(app, game).recording() == *files::loadReplay(dataPath(name)));
        }
        QCOMPARE(app.label("missionTitle"), "El cruce");

        const EditorDriver editor(app.windows->showEditor());
        recoverDraft(editor);
        QCOMPARE(editor.map().pieces.count(snake::Piece::Wall), 2);
        QCOMPARE(App::notice(), QString());
    }

    void aRecordOfRelease1FollowsALevelThatIsKeptElsewhere()
    {
        copyRelease(1);
        const QString elsewhere = dataFile("elsewhere.mapa");
        QVERIFY(QFile::rename(dataFile("levels/patio.mapa"), elsewhere));
        App app(App::Files::Keep);
        const EditorDriver editor(app.windows->showEditor({elsewhere}));
        editor.waitForFiles();
        editor.fill("name", "Otro");
        QVERIFY(app.services().progress.best(ownRecordKeyOf(editor.document().level())));
    }

    void unknownKeysSurviveAWrite()
    {
        copyRelease(1);
        QStringList paths{QSettings().fileName(), dataFile("progress.json"),
                          dataFile("unfinished-snake.partida")};
        for (const QString& path : paths)
            writeFile(path, readFile(path)
                                .replace(0, 1, R"({"outer": {"a": [1]},)")
                                .replace("\"time\"", R"("inner": 2, "time")")
                                .replace("\"hints\"", R"("inner": 2, "hints")"));
        App app(App::Files::Keep);
        app.services().settings.set(Settings::musicVolume, 12);
        app.services().progress.submit("campaign/llave", {0, 1, 3});
        resume(app, Game::Snake);
        App::tap(Qt::Key_Z);
        QVERIFY(app.window->close());

        paths.last() = app.services().savedGames.latest(Game::Snake)->path;
        const auto rootOf = [&](int file) { return QJsonDocument::fromJson(readFile(paths[file])); };
        for (int file = 0; file < paths.size(); ++file)
            QCOMPARE(rootOf(file)["outer"]["a"][0], 1);
        QCOMPARE(rootOf(0)["sound/music"], 12);
        QCOMPARE(rootOf(1)["records"][1]["inner"], 2);
        QCOMPARE(rootOf(2)["plan"]["inner"], 2);
        QCOMPARE(rootOf(2)["inputs"], "rrud");
    }

    void theRecordsOfRelease2()
    {
        copyRelease(2);
        App app(App::Files::Keep);
        const Progress& progress = app.services().progress;
        const auto bestAt = [&](const char* name) {
            const Level level = *files::loadLevel(dataFile(name));
            return progress.best(ownRecordKeyOf(level), sideGoalOf(level));
        };
        QCOMPARE(progress.records().size(), 7);
        QTRY_VERIFY(bestAt("levels/cajon.mapa") ==
                    (Record{0, 7, 3, {Feat::Par, Feat::SideGoal}, {"no-duct"}}));
        QVERIFY(bestAt("levels/esquina.calle") == (Record{22, 2, 3, {Feat::Par}}));
        QCOMPARE(progress.totalsOf(Campaign::builtIn(Game::Snake)).stars, 6);
        QCOMPARE(progress.totalsOf(Campaign::builtIn(Game::Halloween)).candy, 38);
        QCOMPARE(progress.totalsOf(Campaign::find("a4d38768e450136fa932f446f76564f493b0940c")).stars, 3);

        // Its settings leave the tower's menu on the trial that has the ghost.
        app.navigator().showMenu();
        app.click("tower");
        QCOMPARE(app.label("record"), "Récord: 0:08,8");
        app.reach<GameScreen>([&] { app.click("play"); });
        QVERIFY(app.item<QGraphicsObject>("ghost"));
        QCOMPARE(App::notice(), QString());
    }

    void theSavedGamesOfRelease2_data()
    {
        QTest::addColumn<QString>("recordKey");
        QTest::newRow("halloween-6f7d7f60d5481364-fe7f67c371d5") << "campaign/amarreta";
        QTest::newRow("snake-4c764b0187875a20-f0f54edee6eb") << "campaign/cruce";
        QTest::newRow("snake-888da58a2ce8bf60-595d93eab45f")
            << "play/888da58a2ce8bf604948890d177a0251c295279b";
        QTest::newRow("tower-9df71f6dbe94b3cc-fc433a1a03ff") << "tower/1";
    }

    void theSavedGamesOfRelease2()
    {
        copyRelease(2);
        QDir saved(pathOf(Folder::SavedGames));
        const QString name = QTest::currentDataTag() + QString(".partida");
        for (const QString& other : saved.entryList(QDir::Files))
            QVERIFY(other == name || saved.remove(other));
        const Replay replay = *files::loadReplay(saved.filePath(name));

        App app(App::Files::Keep);
        const Session& session = resume(app, gameOf(replay));
        QVERIFY(session.recording() == replay);
        QTEST(session.challenge().recordKey(), "recordKey");
        QCOMPARE(session.challenge().campaignLevel() != nullptr, gameOf(replay) != Game::Tower);
    }

    void theCodesAndTheDraftOfRelease2()
    {
        copyRelease(2);
        App app(App::Files::Keep);
        const QString frozen = dataPath("frozen/release-2/");
        const auto& page = app.reach<CampaignPage>([&] { app.open(frozen + "pack-code.txt"); });
        QVERIFY(page.campaign()->origin() == Campaign::Origin::Installed);
        QVERIFY(page.campaign()->pack() == std::get<Pack>(*files::load(frozen + "regalo.paquete")));
        app.reach<RunOffer>([&] { app.open(frozen + "run-code.txt"); });
        QVERIFY(app.label("verdict").startsWith("Su autor"));

        const EditorDriver editor(app.windows->showEditor());
        recoverDraft(editor);
        QCOMPARE(editor.document().as<Pack>().info.name, "Regalo");
    }

    void plansThatNameTheirChallengeByOtherKeys_data()
    {
        QTest::addColumn<QByteArray>("plan");
        QTest::addColumn<QString>("recordKey");
        QTest::newRow("day") << QByteArray(R"({"day": "2026-12-01"})") << "daily-tower/2026-12-01";
        QTest::newRow("campaign") << QByteArray(R"({"campaign": "corriente"})") << "campaign/corriente";
    }

    void plansThatNameTheirChallengeByOtherKeys()
    {
        QFETCH(const QByteArray, plan);
        const tower::Recording race{{std::get<tower::Tower>(shortTower()), {}}, 0, {}};
        QTEST(attemptIn({race, QJsonDocument::fromJson(plan).object()}).challenge.recordKey(), "recordKey");
    }

    void aGhostThatIsOnlyItsInputs()
    {
        const snake::Recording mission{std::get<snake::Map>(sentryMap()), {}};
        const Challenge raced = attemptIn({mission, {{"ghost", "rrr"}}}).challenge;
        QCOMPARE(toText(raced.ghostAs<snake::Recording>()->moves), "rrr");

        const halloween::Recording night{
            {}, std::get<halloween::Street>(*files::loadLevel(dataPath("by-ear.calle")))};
        const Challenge walked = attemptIn({night, {{"ghost", QJsonArray{"tito", "up"}}}}).challenge;
        QCOMPARE(walked.ghostAs<halloween::Recording>()->inputs.size(), 2U);
    }

    void theTowersChosenBotsStayTheSame()
    {
        openSettings();
        wipeUserFolders();
        writeFile(QSettings().fileName(), R"({"tower/mario": 4, "tower/luigi": 3})");
        const App app(App::Files::Keep);
        const auto bots = tower::matchChosenIn(app.services().settings).bots;
        QVERIFY(bots[tower::Mario] == tower::BotLevel::Casual && bots[tower::Luigi] == tower::BotLevel::Hard);
    }
};

PUERTAS_SUITE(ReleasesTest)

} // namespace puertas::test

#include "releasestest.moc"
