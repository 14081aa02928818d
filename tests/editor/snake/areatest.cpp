#include "support/editorfixture.h"

#include <QClipboard>

namespace puertas::test {

class AreaTest : public QObject {
    Q_OBJECT

private slots:
    void init() { wipeUserFolders(); }

    void carryingAnAreaFurtherUncoversWhatItHid()
    {
        const Editor e(mapOf("#L.C../......"));
        e.key(Qt::Key_S);
        e.drag(e.at(0, 1), e.at(1, 1));
        e.drag(e.at(0, 1), e.at(2, 1));
        QCOMPARE(e.rows(), "..#L../......");
        e.drag(e.at(2, 1), e.at(4, 0));
        QCOMPARE(e.rows(), "...C../....#L");
        e.key(Qt::Key_Delete);
        QCOMPARE(e.rows(), "...C../......");
    }

    void flipsAndRotatesWithPatrols()
    {
        const Editor e(mapOf("*.#./L..C", {{{0, 1}, {1, 1}}}));
        e.key(Qt::Key_S);
        e.drag(e.at(1, 0), e.at(0, 1));
        e.key(Qt::Key_X);
        QCOMPARE(e.rows(), ".*#./.L.C");
        e.key(Qt::Key_Y);
        e.key(Qt::Key_Z);
        QCOMPARE(e.rows(), "..#./*L.C");
        QVERIFY(e.map().patrols == (std::vector<snake::Patrol>{{{0, 0}, {0, 1}}}));
        e.key(Qt::Key_Escape);
        e.key(Qt::Key_Z);
        QCOMPARE(e.rows(), "*./L./.#/C.");
    }

    void cutsAndPastesBetweenTabs()
    {
        Editor e(mapOf("*.#/...", {{{0, 1}, {1, 1}}}));
        e.key(Qt::Key_S);
        e.drag(e.at(2, 1), e.at(0, 1));
        e.ctrl(Qt::Key_X);
        QCOMPARE(QApplication::clipboard()->text(), "* . #\n");
        QCOMPARE(e.rows(), ".../...");
        QVERIFY(e.map().patrols.empty());

        e.window.openCopy(mapOf("..../...."));
        QApplication::processEvents();
        e.moveTo(e.at(1, 0));
        e.ctrl(Qt::Key_V);
        e.ctrl(Qt::Key_D);
        QCOMPARE(e.rows(), ".*.#/.*.#");
        QVERIFY(e.map().patrols == (std::vector<snake::Patrol>{{{1, 0}, {2, 0}}, {{1, 1}, {2, 1}}}));
    }

    void theSeedsBoardPastedAsItStandsPlays()
    {
        const Editor e;
        const QSignalSpy plays(&e.window, &editor::EditorWindow::playRequested);
        const QString board = readFile(dataPath("seed-board.txt"));
        e.paste(board);
        e.key(Qt::Key_F5);
        e.ctrl(Qt::Key_N);
        e.paste(board);
        e.key(Qt::Key_F5);
        QCOMPARE(e.workspace().count(), 2);
        QCOMPARE(e.rows(), "......./...*.../......./......./.S..*../......./L....H.");
        QCOMPARE(plays.count(), 2);
    }

    void pastedTextGoesIntoTheMapUnlessItIsAWholeLevel()
    {
        const Editor e(mapOf("S...H"));
        e.moveTo(e.at(1, 0));
        e.paste("L #");
        QCOMPARE(e.rows(), "SL#.H");
        e.paste(files::serialize(Level(mapOf("S.*H", {{{2, 0}}}))));
        QCOMPARE(e.workspace().count(), 2);
        QCOMPARE(e.rows(), "S.*H");
        QVERIFY(e.document().isModified());
    }

    void aDamagedBoardIsRefusedWithItsLine()
    {
        const Editor e(mapOf("S.H"));
        e.paste("S...\n.?..\n...H");
        QVERIFY(e.textOf("toast").startsWith("Línea 2"));
        QCOMPARE(e.steps(), 0);
    }
};

PUERTAS_SUITE(AreaTest)

} // namespace puertas::test

#include "areatest.moc"
