#include "editor/window/shortcutsheet.h"
#include "tests/support/editorfixture.h"

#include <QListWidget>
#include <QProgressBar>
#include <QSignalSpy>
#include <QSlider>
#include <QTextBrowser>
#include <QThreadPool>
#include <QTreeWidget>

namespace puertas::test {

class ReviewTest : public QObject {
    Q_OBJECT

    static QPoint firstRowOf(const QListWidget* list) { return list->visualItemRect(list->item(0)).center(); }

    static bool settles(const Editor& e)
    {
        return QTest::qWaitFor(
            [&] { return e.textOf("verdict") != "Buscando cómo ganar…" && !e.find("progress"); }, 120'000);
    }

private slots:
    void init() { wipeUserFolders(); }

    void idlePiecesGoInOneStepAndNothingIsStale()
    {
        const Editor e(mapOf("SCCL%H"));
        QTRY_COMPARE(e.textOf("idle"), "3 sobra(n)");
        QCOMPARE(e.textOf("needed"), "1 hace(n) falta");
        QTRY_COMPARE(e.textOf("difficulty"), "Dificultad 0: muy fácil");
        e.clickButton("removeIdle");
        QTRY_COMPARE(e.rows(), "S.C.%H");
        QCOMPARE(e.steps(), 1);
        QTRY_COMPARE(e.textOf("needed"), "2 hace(n) falta");
        e.document().history().undo();
        QVERIFY(!e.find("needed") && !e.find("difficulty"));
    }

    void aGateThatKeepsParIsNotRemoved()
    {
        const Editor e(*files::parseLevel(readFile(dataPath("faults/one-push.mapa"))));
        QVERIFY(settles(e));
        QCOMPARE(e.textOf("shaping"), "1 influye(n)");
        e.ctrl(Qt::Key_Delete);
        QVERIFY(settles(e));
        QCOMPARE(e.steps(), 0);
    }

    void aMarkFindsAShortcutAndFollowsTheMap()
    {
        const Editor e(mapOf("...../S###H/....."));
        e.key(Qt::Key_M);
        e.click(e.at(1, 2));
        QTRY_COMPARE(e.textOf("ways"), "Hay un atajo de 6 turno(s) que evita (1,2).");
        e.key(Qt::Key_B);
        e.click(e.at(2, 0));
        QTRY_VERIFY(e.textOf("ways").startsWith("No hay atajos"));
        e.key(Qt::Key_K);
        e.drag(e.at(0, 0), e.at(1, 1));
        e.key(Qt::Key_X);
        QVERIFY((e.map().intent == snake::Intent{{{3, 2}}, {}, {Area::between({3, 0}, {4, 1})}}));
        e.click(e.at(4, 0), Qt::RightButton);
        e.key(Qt::Key_M);
        e.click(e.at(3, 2), Qt::LeftButton, Qt::ShiftModifier);
        QVERIFY((e.map().intent == snake::Intent{{}, {{3, 2}}, {}}));
    }

    void aLostMapOffersRepairsThatPreviewAndApply()
    {
        const Editor e(mapOf("SL#H"));
        QVERIFY(settles(e));
        QVERIFY(e.textOf("ways").contains("salir por (3,0)"));
        auto* list = e.find<QListWidget>("suggestions");
        list->setFocus();
        e.key(Qt::Key_Home);
        QVERIFY(e.document().isPreviewing() && e.steps() == 0);
        e.key(Qt::Key_Escape);
        QVERIFY(e.canvas().hasFocus() && !e.document().isPreviewing());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, firstRowOf(list));
        QCOMPARE(e.steps(), 1);
        QTRY_VERIFY(e.textOf("verdict").startsWith("Se gana"));
    }

    void followingTheAdviceLeadsFromAnEmptyRoomToAPlan()
    {
        const Editor e(mapOf("....../....../S....H/....../......"));
        QVERIFY(settles(e));
        e.clickButton("harder");
        e.clickButton("stopAnalysis");
        const QSignalSpy progress(e.find<QProgressBar>("progress"), &QProgressBar::valueChanged);
        QThreadPool::globalInstance()->waitForDone();
        QApplication::processEvents();
        QVERIFY(progress.isEmpty() && e.find("progress"));
        e.clickButton("stopAnalysis");
        QVERIFY(settles(e));
        auto* list = e.find<QListWidget>("suggestions");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, firstRowOf(list));
        QVERIFY(settles(e));
        QTRY_VERIFY(e.textOf("reasons").startsWith("Hay que tantear"));
        QVERIFY(e.canvas().hasFocus());
    }

    void aPatrolIsReversedAndItsGuardShifted()
    {
        const Editor e(mapOf("*.../..../..../S..H", {{{0, 3}, {2, 3}, {2, 2}, {0, 2}, {0, 3}}}));
        e.moveTo(e.at(0, 3));
        e.key(Qt::Key_V);
        e.key(Qt::Key_A);
        e.key(Qt::Key_A);
        QCOMPARE(e.rows(), "..../.*../..../S..H");
        e.key(Qt::Key_A, Qt::ShiftModifier);
        QVERIFY((e.map().patrols[0] == snake::Patrol{{0, 2}, {2, 2}, {2, 3}, {0, 3}, {0, 2}}));
    }

    void theSliderMovesGuardsOnAMapThatCannotBeWon()
    {
        const Editor e(mapOf("S#H/###/*..", {{{0, 0}, {2, 0}}}));
        QVERIFY(settles(e));
        const QImage before = e.canvas().grab().toImage();
        e.key(Qt::Key_Period);
        QCOMPARE(e.find<QSlider>("turn")->value(), 1);
        QVERIFY(e.canvas().grab().toImage() != before);
        QVERIFY(!e.find("playFromTurn")->isEnabled());
    }

    void playingFromATurnIsNoProof()
    {
        Editor e(mapOf("S...H"));
        QVERIFY(settles(e));
        const QSignalSpy plays(&e.window, &editor::EditorWindow::headStartRequested);
        e.key(Qt::Key_Period);
        e.key(Qt::Key_Period);
        e.key(Qt::Key_F5, Qt::ShiftModifier);
        QCOMPARE(toText(std::get<snake::Recording>(plays.at(0).at(0).value<Replay>()).moves), "rr");
        e.window.showPlayed(snake::Recording{e.map(), *snake::movesFromText("rrrr")});
        QVERIFY(!e.tab().proof && !e.find("routeOffer"));
    }

    void aSlowPlayTestOffersBothRoutes()
    {
        Editor e(mapOf("S.H"));
        QVERIFY(settles(e));
        e.clickButton("showSolution");
        QVERIFY(e.canvas().hasFocus());
        e.key(Qt::Key_F5);
        e.window.showPlayed(snake::Recording{e.map(), *snake::movesFromText("rlrlrlrlrr")});
        QCOMPARE(e.textOf("routeOffer"), "Tardaste 10 turno(s), y se gana en 2.");
        e.clickButton("compareRoutes");
        QVERIFY(e.find<QAbstractButton>("showSolution")->isChecked());
    }

    void aPackFlagsIdlePieces()
    {
        Pack pack;
        pack.entries = {PackEntry(mapOf("S.H")), PackEntry(mapOf("SCH"))};
        Editor e;
        e.window.openCopy(pack);
        QTRY_COMPARE(e.textOf("advice"), "Con piezas que sobran: nivel(es) 2");
    }

    void helpHasTheManualAndEveryKey()
    {
        const Editor e(mapOf("S.H"));
        e.key(Qt::Key_F1, Qt::ShiftModifier);
        const auto* sheet = e.find<QTreeWidget>("shortcuts");
        const auto keysFor = [sheet](const QString& purpose) {
            return sheet->findItems(purpose, Qt::MatchRecursive).at(0)->text(1);
        };
        QCOMPARE(keysFor("Pincel"), "B");
        QCOMPARE(keysFor("Cajón"), QKeySequence(Qt::CTRL | Qt::Key_1).toString(QKeySequence::NativeText));
        e.window.findChild<editor::ShortcutSheet*>()->close();
        e.activate();
        e.key(Qt::Key_F1);
        QVERIFY(e.find<QTextBrowser>("page")->toPlainText().startsWith("The level editor"));
    }
};

PUERTAS_SUITE(ReviewTest)

} // namespace puertas::test

#include "reviewtest.moc"
