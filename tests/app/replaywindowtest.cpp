#include "app/games/snake/missionsession.h"
#include "app/session/gamemodule.h"
#include "app/session/replayscreen.h"
#include "model/tower/race.h"
#include "support/appdriver.h"
#include "support/largelevels.h"

#include <QDir>
#include <QFileDialog>
#include <QSlider>

namespace puertas::test {

class ReplayWindowTest : public QObject {
    Q_OBJECT

private slots:
    void seekingInALongRaceAgreesWithRunningIt()
    {
        const tower::Recording recording = longRace(tower::generateTower(1, 1), 9000);
        const std::unique_ptr<Playback> playback(moduleOf(Game::Tower).load(recording, neverCancelled)({}));
        QCOMPARE(playback->length(), 9000);
        for (const int tick : {9000, 3599, 3600, 3601, 7200, 0}) {
            tower::Race race(recording.setup);
            while (race.state().tick < tick)
                race.tickAsIn(recording);
            playback->seek(tick);
            QCOMPARE(playback->position(), tick);
            QVERIFY(playback->soFar() == Replay(race.recording()));
        }
    }

    void aLongWaitShowsABannerAndCanBeLeft()
    {
        App app;
        app.navigator().showMenu();
        const Replay endless = longMission(fortress(0), limits::replayInputs);
        app.open(writeFile(pathOf(Folder::Data) + "/long.partida", files::serialize(endless)));
        QTRY_COMPARE(app.label("busy"), "Preparando la partida…");
        app.click("library");
        QVERIFY(!app.shown("busy"));
        QVERIFY(QThreadPool::globalInstance()->waitForDone());
        QApplication::processEvents();
        QVERIFY(!app.screen<ReplayScreen>());
    }
    void aFinishedGameIsWatchedSavedAndOpened()
    {
        App app;
        app.play(sentryMap());
        App::walk("urrdr");
        const Replay played = *app.navigator().recording();
        app.reach<ReplayScreen>([&] { app.click("replay"); });

        app.click("save");
        QTRY_VERIFY(qobject_cast<QFileDialog*>(QApplication::activeWindow()));
        App::tap(Qt::Key_Return);
        QTRY_COMPARE(QDir(pathOf(Folder::Replays)).entryList({"snake-*.partida"}).size(), 1);

        const QString path = QDir(pathOf(Folder::Replays)).entryInfoList(QDir::Files).first().filePath();
        const ReplayScreen& opened = app.reach<ReplayScreen>([&] { app.open(path); });
        QVERIFY(opened.replay() == played);
        QTRY_VERIFY(opened.playback().hasEnded());
    }

    void everyKindPausesScrubsAndRunsToItsEnd()
    {
        App app;
        for (const Game game : gameNames.values()) {
            const Replay demo = moduleOf(game).demo();
            const QString path = writeFile(pathOf(Folder::Data) + "/demo.partida", files::serialize(demo));
            const Playback& playback = app.reach<ReplayScreen>([&] { app.open(path); }).playback();
            QTRY_VERIFY(playback.position() > 0);

            App::tap(Qt::Key_Return);
            const int pausedAt = playback.position();
            QVERIFY(waitForTicks(1, playback.stepsPerSecond()));
            QCOMPARE(playback.position(), pausedAt);

            app.shown<QSlider>({})->setFocus();
            App::tap(Qt::Key_End);
            QVERIFY(playback.soFar() == demo);
            QTest::mouseClick(app.shown<QSlider>({}), Qt::LeftButton);
            QVERIFY(std::abs(2 * playback.position() - playback.length()) <= 1 + playback.length() / 20);
            App::tap(Qt::Key_Home);
            QCOMPARE(playback.position(), 0);

            for (int i = 0; i < 3; ++i)
                app.click("speed");
            app.click("playPause");
            QTRY_COMPARE_WITH_TIMEOUT(playback.position(), playback.length(), 20000);
            QVERIFY(playback.soFar() == demo);
        }
    }

    void aReplayCanBeTakenOverPartWay()
    {
        App app;
        const snake::Recording recording{std::get<snake::Map>(sentryMap()), *snake::movesFromText("rdd")};
        app.reach<ReplayScreen>([&] {
            app.open(writeFile(pathOf(Folder::Data) + "/a.partida", files::serialize(Replay(recording))));
        });
        app.shown<QSlider>({})->setFocus();
        App::tap({Qt::Key_End, Qt::Key_Left, Qt::Key_Left});
        app.reach<GameScreen>([&] { app.click("takeOver"); });
        App::walk("rr");
        QTRY_COMPARE(app.overlayTitle(), "¡Misión cumplida!");
    }
};

PUERTAS_SUITE(ReplayWindowTest)

} // namespace puertas::test

#include "replaywindowtest.moc"
