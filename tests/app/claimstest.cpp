#include "app/games/snake/missionsession.h"
#include "app/games/tower/racesession.h"
#include "app/session/calendar.h"
#include "app/session/replayscreen.h"
#include "app/window/library/campaignpage.h"
#include "app/window/library/runoffer.h"
#include "model/files/claim.h"
#include "support/appdriver.h"
#include "support/editordriver.h"

#include <QClipboard>
#include <QSlider>

namespace puertas::test {

/// What the program says that a player has done, in records, codes and lines to paste, is true.
class ClaimsTest : public QObject {
    Q_OBJECT

    static QString fault(const char* name) { return dataPath("faults/") + name; }

    static files::Reading copiedCode()
    {
        QApplication::clipboard()->clear();
        App::tap(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        if (!QTest::qWaitFor([] { return QApplication::clipboard()->text().startsWith("PUERTAS"); }))
            qFatal("No code was copied");
        return *files::read(QApplication::clipboard()->text());
    }

    static void winAtPar(const App& app)
    {
        QTRY_VERIFY(!app.label("par").isEmpty());
        App::walk(toText(solve(app.session<snake::MissionSession>().mission().map()).moves));
        QTRY_COMPARE(app.overlayTitle(), "¡Misión cumplida!");
    }

    static void showDailyMission(App& app)
    {
        app.services().settings.set({"snake/mode", 0, 0, 0}, 3);
        app.navigator().showMenu();
        app.click("snake");
    }

    static void takeOver(App& app, const Replay& run, int stepsBeforeItsEnd)
    {
        const QString path = writeFile(pathOf(Folder::Data) + "/a.partida", files::serialize(run));
        app.reach<ReplayScreen>([&] { app.open(path); });
        auto* slider = app.shown<QSlider>({});
        slider->setValue(slider->maximum() - stepsBeforeItsEnd);
        app.reach<GameScreen>([&] { app.click("takeOver"); });
    }

    /// These two zones are a whole day apart. False where the system has no such zones.
    static bool beOnDay(int day)
    {
        qputenv("TZ", day == 1 ? "<-12>12" : "<+12>-12");
        return std::abs(QDateTime::currentDateTime().offsetFromUtc()) == 12 * 60 * 60;
    }

    /// With no event delivered meanwhile, so that par cannot arrive.
    static void winAndLeaveBeforePar(App& app, const Level& level, std::initializer_list<PadButton> moves)
    {
        const Challenge challenge = app.services().challengeOn(level);
        const GameModule& module = moduleOf(challenge.game);
        GameScreen game(challenge.game,
                        module.catchUp({challenge, *module.deal(challenge, neverCancelled)}, neverCancelled),
                        GameScreen::Purpose::Play, {}, {}, app.services());
        for (const PadButton move : moves)
            game.padPressed(0, move);
        QVERIFY(game.session().isUngraded());
        game.leave();
    }

    QByteArray m_zone = qgetenv("TZ");

private slots:
    void cleanup() { m_zone.isEmpty() ? qunsetenv("TZ") : qputenv("TZ", m_zone); }

    void aWinThatIsLeftBeforeParGetsItsStars()
    {
        App app;
        winAndLeaveBeforePar(app, sentryMap(), {PadButton::Right, PadButton::Right, PadButton::Right});
        QTRY_VERIFY(app.services().progress.best(ownRecordKeyOf(sentryMap())) ==
                    (Record{0, 3, 3, {Feat::Par}}));
        QTRY_VERIFY(QDir(pathOf(Folder::Ungraded)).isEmpty());
    }

    void soDoesOneThatIsLeftByQuitting()
    {
        const Level street = *files::parseLevel(R"({"format": "puertas-street", "version": 1, "steps": 1,
            "rows": ["........", "R..T...."], "houses": [{"x": 3, "residents": ["jorge"], "candy": 60}]})");
        {
            App app;
            winAndLeaveBeforePar(app, street, {PadButton::Up});
        }
        const App app(App::Files::Keep);
        QTRY_COMPARE(app.services().progress.best(ownRecordKeyOf(street)).value_or(Record()).stars, 3);
    }

    void aRecordIsKeptWithoutWaitingForAnotherCopy()
    {
        const App app;
        files::Claim other(createdPathOf(Folder::Data) + "/progress.json");
        QVERIFY(other.take());
        app.services().progress.submit("a", {0, 9, 1});
        QVERIFY(app.services().progress.best("a") && !QFile::exists(other.path()));
        other.release();
        QVERIFY(app.services().finishWriting() && readFile(other.path()).contains("\"a\""));
    }

    void aWinOnSomeoneElsesFileIsAChallenge()
    {
        App app;
        const QString own =
            writeFile(pathOf(Folder::Levels) + "/a.mapa", readFile(fault("someone-elses.mapa")));
        for (const QString& path : {fault("someone-elses.mapa"), own}) {
            app.reach<GameScreen>([&] { app.open(path); });
            winAtPar(app);
            QVERIFY(!copiedCode().runs.at(0).isByAuthor);
        }
    }

    void aPlayTestsCodeHasTheLevelAsItIsInTheEditor()
    {
        App app;
        const Level level = *files::loadLevel(fault("scatter.mapa"));
        app.reach<GameScreen>([&] { app.navigator().playTest(level, {}); });
        QVERIFY(std::get<Level>(copiedCode().content) == level);
        winAtPar(app);
        const files::SharedRun run = copiedCode().runs.at(0);
        QVERIFY(run.level == level && run.isByAuthor);
    }

    void aRaceLostToTheBotProvesNothing()
    {
        App app;
        const EditorDriver editor(app.windows->showEditor({fault("bot-wins.torre")}));
        editor.waitForFiles();
        app.reach<GameScreen>([&] { editor.key(Qt::Key_F5); });
        QTRY_COMPARE_WITH_TIMEOUT(app.overlayTitle(), "¡Ganó Luigi!", 30000);
        QVERIFY(copiedCode().runs.empty());
        app.click("leave");
        editor.activate();
        QVERIFY(copiedCode().runs.empty());
    }

    void aMissionTakenOverIsAWinWithHelp()
    {
        App app;
        const Replay run = *files::loadReplay(fault("borrowed-run.partida"));
        takeOver(app, run, 1);
        app.navigator().showMenu(); // The help is saved with the game.
        app.reach<GameScreen>([&] { app.click("continue-snake"); });
        App::walk("r");
        QTRY_VERIFY(app.text().contains("El par es 4") && app.text().contains("Con ayuda"));
        QVERIFY(app.services().progress.best(ownRecordKeyOf(*levelOf(run))) == (Record{0, 4, 1}));
        QVERIFY(copiedCode().runs.empty());

        app.reach<GameScreen>([] { App::tap(Qt::Key_F2); });
        winAtPar(app);
        QVERIFY(app.services().progress.best(ownRecordKeyOf(*levelOf(run))) ==
                (Record{0, 4, 3, {Feat::Par}}));
    }

    void aTrialTakenOverSetsNoRecordAndLeavesNoGhost()
    {
        App app;
        using enum tower::Action;
        const tower::Setup solo{std::get<tower::Tower>(shortTower()), {}, true, true};
        takeOver(
            app,
            tower::Recording{
                solo, 45, {{1, tower::Mario, Enter}, {31, tower::Mario, Right}, {33, tower::Mario, Stop}}},
            1);
        const auto finish = [&] {
            App::tap(Qt::Key_W);
            return app.session<tower::RaceSession>().race().isOver();
        };
        QTRY_VERIFY_WITH_TIMEOUT(finish(), 20000);
        QVERIFY(app.services().finishWriting());
        QVERIFY(app.services().progress.records().isEmpty() && !QFile::exists(pathOf(Folder::Ghosts)));
    }

    void aDailysHintsOutliveEveryRestart()
    {
        {
            App app;
            showDailyMission(app);
            const GameScreen& game = app.reach<GameScreen>([&] { app.click("play"); });
            App::tap({Qt::Key_H, Qt::Key_H});
            QTRY_COMPARE(game.session().challenge().help.hints, 1);
            QCOMPARE(app.reach<GameScreen>([] { App::tap(Qt::Key_F2); }).session().challenge().help.hints, 1);
        }
        App app(App::Files::Keep);
        showDailyMission(app);
        app.reach<GameScreen>([&] { app.click("play"); });
        winAtPar(app);
        const QString line = app.boastedLine();
        QVERIFY2(line.contains("★★☆") && line.endsWith("pistas: 1 · Racha: 1 día"), qPrintable(line));
    }

    void aDailysPageGoesOnToTheNewDay()
    {
        if (!beOnDay(1))
            QSKIP("This system's clock cannot be moved.");
        App app;
        showDailyMission(app);
        const QDate yesterday = app.shown<Calendar>("calendar")->chosen();
        beOnDay(2);
        const GameScreen& game = app.reach<GameScreen>([&] { app.click("play"); });
        QCOMPARE(game.session().challenge().daily()->day, yesterday.addDays(1));
    }

    void aDailyBegunOnItsDayCountsAfterMidnight()
    {
        if (!beOnDay(1))
            QSKIP("This system's clock cannot be moved.");
        App app;
        showDailyMission(app);
        app.reach<GameScreen>([&] { app.click("play"); });
        const QString moves = toText(solve(app.session<snake::MissionSession>().mission().map()).moves);
        App::walk(moves.chopped(1));
        app.navigator().showMenu();
        beOnDay(2);
        app.reach<GameScreen>([&] { app.click("continue-snake"); });
        App::walk(moves.last(1));
        QTRY_VERIFY(app.text().contains("Racha: 1 día"));
        QCOMPARE(app.services().progress.streakUpTo("daily", QDate::currentDate()), 1);
    }

    void aCodeTooLongForAChatComesWithAFile()
    {
        App app;
        const Pack pack = Campaign::builtIn(Game::Snake)->copyToEdit();
        app.navigator().showLibrary(Game::Snake);
        copiedCode();
        QVERIFY(App::notice().contains("2000"));
        const QString path = pathOf(Folder::Data) + "/para mandar.paquete";
        createdPathOf(Folder::Data);
        const EditorDriver dialogs(app.windows->showEditor());
        QVERIFY(dialogs.namingFile(path, [&] {
            app.window->findChild<QPushButton*>("saveFile")->click();
            QApplication::sendPostedEvents();
        }));
        QTRY_VERIFY(QFile::exists(path));
        QCOMPARE(readFile(path), files::serialize(pack));
    }
};

PUERTAS_SUITE(ClaimsTest)

} // namespace puertas::test

#include "claimstest.moc"
