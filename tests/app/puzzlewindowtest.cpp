#include "app/games/snake/missionsession.h"
#include "app/session/calendar.h"
#include "app/window/menus/lobby.h"
#include "app/window/menus/mainmenu.h"
#include "model/files/textboard.h"
#include "model/snake/puzzles/puzzle.h"
#include "support/appdriver.h"
#include "support/editordriver.h"

#include <QClipboard>

namespace puertas::test {

class PuzzleWindowTest : public QObject {
    Q_OBJECT

    static void winAtPar(const App& app)
    {
        QTRY_VERIFY(!app.label("par").isEmpty());
        App::walk(toText(solve(app.session<snake::MissionSession>().mission().map()).moves));
        QTRY_COMPARE(app.overlayTitle(), "¡Misión cumplida!");
    }

private slots:
    void aModeShowsOnlyItsOwnOptions()
    {
        App app;
        app.chooseMode(Game::Snake, "Campaña");
        QVERIFY(!app.shown("seed") && !app.shown("calendar") && !app.shown("snake/difficulty"));
        app.chooseMode(Game::Snake, "Acertijos");
        QVERIFY(app.shown("seed") && app.shown("snake/difficulty") && !app.shown("width"));
    }

    void aPuzzleIsResumedWonAndOpenedInTheEditor()
    {
        App app;
        app.chooseMode(Game::Snake, "Acertijos");
        QTest::keyClicks(app.shown("seed"), "4");
        app.reach<GameScreen>([&] { app.click("play"); });
        const snake::Map puzzle = *snake::generatePuzzle(1, 4);
        const QString moves = toText(solve(puzzle).moves);
        App::walk(moves.first(2));
        app.chooseMode(Game::Snake, "Acertijos");
        app.reach<GameScreen>([&] { app.click("continue"); });
        QCOMPARE(app.label("missionTitle"), "Acertijo 1-4");
        App::walk(moves.sliced(2));
        QTRY_VERIFY(app.text().contains("Medalla"));
        QCOMPARE(app.services().progress.countOf("puzzle/1/"), 1);

        App::tap(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(essenceOf(EditorDriver(app.windows->showEditor()).map()) == essenceOf(puzzle));
    }

    void theDailyPuzzleKeepsAStreakAndGivesNothingAway()
    {
        App app;
        const QDate today = QDate::currentDate();
        Progress& progress = app.services().progress;
        progress.submit(dailyRecordKeyOf("daily-puzzle", today.addDays(-1)), {0, 30, 3, {Feat::OnTheDay}});
        progress.submit(dailyRecordKeyOf("daily-puzzle", today.addDays(-2)),
                        {0, 30, 3}); // Made up for later.
        app.chooseMode(Game::Snake, "Acertijo del día");
        QCOMPARE(app.label("record"), "Racha: 1 día");
        App::tap({Qt::Key_Up, Qt::Key_Left});
        QCOMPARE(app.shown<Calendar>("calendar")->chosen(), today.addDays(-1));
        App::tap({Qt::Key_Right, Qt::Key_Right});
        app.reach<GameScreen>([] { App::tap(Qt::Key_Return); });
        winAtPar(app);
        QVERIFY(!app.shown("code"));

        QVERIFY(QRegularExpression(
                    R"(^Puertas · Acertijo del \S+ · ★★★ · (\d+)/\1 turnos · pistas: 0 · Racha: 2 días$)")
                    .match(app.boastedLine())
                    .hasMatch());
    }

    void theTipComesBeforeAnyMoveAndFeatsAddUp()
    {
        snake::Map map = std::get<snake::Map>(*files::parseLevel(".....\nSC%.H"));
        map.info.tip = "Volala.";
        map.sideGoal = snake::SideGoal::NoBlast;
        {
            App app;
            app.play(map);
            QCOMPARE(app.label("sideGoal"), "Extra: Sin volar paredes");
            App::tap(Qt::Key_H);
            QVERIFY(app.status().startsWith("Volala."));
            winAtPar(app);
            QVERIFY(app.text().contains("Te falta el extra"));
            app.play(map);
            App::tap({Qt::Key_H, Qt::Key_H});
            QTRY_VERIFY(app.status().startsWith("Pista"));
            App::walk("urrrrd");
            QTRY_VERIFY(app.text().contains("Extra logrado"));
        }
        const App again(App::Files::Keep);
        QVERIFY((again.services().progress.best(ownRecordKeyOf(map)) ==
                 Record{0, 4, 3, {Feat::Par, Feat::SideGoal}, {sideGoalOf(map)}}));
    }
};

PUERTAS_SUITE(PuzzleWindowTest)

} // namespace puertas::test

#include "puzzlewindowtest.moc"
