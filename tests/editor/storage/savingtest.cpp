#include "model/files/folders.h"
#include "support/editorfixture.h"
#include "support/fulldisk.h"

#include <QScreen>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace puertas::test {

class SavingTest : public QObject {
    Q_OBJECT

    static QString writeMap(const QString& name, const QString& rows)
    {
        return writeFile(pathOf(Folder::Levels) + '/' + name, files::serialize(Level(mapOf(rows))));
    }

    static void openAndPaint(Editor& e, const QString& path)
    {
        e.open(path);
        e.click(e.at(1, 0));
    }

    /// No watcher hears of this.
    static void replaceFolderOf(const QString& path, const QString& rows)
    {
        QVERIFY(QDir().rename(QFileInfo(path).path(), pathOf(Folder::Data) + '/' + rows));
        writeFile(path, files::serialize(Level(mapOf(rows))));
    }

private slots:
    void init() { wipeUserFolders(); }

    void levelsBuiltFromNothingAreSavedInTheUsersFolder()
    {
        const Editor e;
        e.buildMap();
        QCOMPARE(e.saveAs("base"), pathOf(Folder::Levels) + "/base.mapa");
        QVERIFY(e.document().problems().empty());
        QVERIFY(*files::loadLevel(e.tab().file().path()) == e.document().level());
        e.buildTower();
        QCOMPARE(e.saveAs("alta"), pathOf(Folder::Levels) + "/alta.torre");
        QVERIFY(e.document().problems().empty());
        QVERIFY(*files::loadLevel(e.tab().file().path()) == e.document().level());
        QVERIFY(!e.window.isWindowModified());
    }

    void aFullDiskKeepsTheOldFileAndTheDraft()
    {
        if (!FullDisk::isPossible)
            QSKIP("This system cannot limit the size of files.");
        Editor e;
        const QString path = writeMap("a.mapa", "S..H");
        const QByteArray before = readFile(path);
        openAndPaint(e, path);
        {
            const FullDisk full(20);
            e.ctrl(Qt::Key_S);
        }

        QVERIFY(e.textOf("notice").contains("disco"));
        QCOMPARE(readFile(path), before);
        QCOMPARE(e.rows(), "S#.H");
        QVERIFY(e.window.isWindowModified());
    }

    void aTextBoardIsNeverOverwrittenWithJson()
    {
        Editor e;
        const QString path = writeFile(pathOf(Folder::Levels) + "/board.txt", "S . . H\n");
        openAndPaint(e, path);
        QVERIFY(editor::LevelFile::read(path).needsSaveAs);
        QVERIFY(e.saveAs("board").endsWith("/board.mapa"));
        QVERIFY(!editor::LevelFile::read(e.tab().file().path()).needsSaveAs);
        QCOMPARE(readFile(path), "S . . H\n");
    }

    void exportSaysWhatItLeavesOut()
    {
        const Editor e(mapOf("S..*H", {{{3, 0}}}));
        QVERIFY(e.namingFile("out.txt", [&] { e.key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier); }));
        e.waitForFiles();
        QCOMPARE(readFile(pathOf(Folder::Levels) + "/out.txt"), "S . . * H\n");
        QVERIFY(e.textOf("notice").contains("rondas"));
        QVERIFY(e.textOf("toast").endsWith("out.txt"));
    }

    void anExportThatFailsHoldsTheWindowOpenOnce()
    {
        Editor e(mapOf("S..H"));
        QVERIFY(e.withDialog<QFileDialog>(
            [&] {
                e.workspace().exportTab(e.tab());
                QVERIFY(!e.window.close());
            },
            [](QFileDialog& dialog) {
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText("out.pdf");
                static_cast<QDialog&>(dialog).accept();
            }));
        QVERIFY(e.textOf("notice").contains("out.pdf"));
        QVERIFY(e.window.close());
    }

    void closingAsksAboutUnsavedWork()
    {
        Editor e;
        const QString path = writeMap("a.mapa", "S..H");
        openAndPaint(e, path);
        QVERIFY(e.answering(QMessageBox::Cancel, [&] { QVERIFY(!e.window.close()); }));
        QCOMPARE(e.rows(), "S#.H");
        QVERIFY(e.answering(QMessageBox::Save, [&] { e.ctrl(Qt::Key_W); }));
        QVERIFY(e.find("startPage"));
        QVERIFY(readFile(path).contains("S#.H"));

        e.buildTower();
        QVERIFY(e.answering(QMessageBox::Discard, [&] { QVERIFY(e.window.close()); }));
        QVERIFY(!Editor().find("recoveryOffer"));
    }

    void anOutsideChangeReloadsAsAStep()
    {
        Editor e;
        e.open(writeMap("a.mapa", "S..H"));
        writeMap("a.mapa", "SL.H");
        QTRY_COMPARE(e.rows(), "SL.H");
        QVERIFY(!e.document().isModified());
        e.ctrl(Qt::Key_Z);
        QCOMPARE(e.rows(), "S..H");

        writeMap("a.mapa", "SC.H");
        QTRY_VERIFY(e.find("fileNotice"));
        QCOMPARE(e.rows(), "S..H");
        e.clickButton("reload");
        QCOMPARE(e.rows(), "SC.H");

        QFile::remove(e.tab().file().path());
        QTRY_VERIFY(e.textOf("fileNotice").contains("no existe"));
        QVERIFY(e.document().isModified());
    }

    void anOutsideChangeIsOverwrittenOnlyOnPurpose()
    {
        const QString path = writeMap("a.mapa", "S..H");
        {
            Editor e;
            openAndPaint(e, path);
            writeMap("a.mapa", "S.LH");
            QTRY_VERIFY(e.find("fileNotice"));
            QVERIFY(e.answering(QMessageBox::Cancel, [&] { e.ctrl(Qt::Key_S); }));
        } // It never closes, as in a crash.
        const Editor e;
        e.clickButton("recover");
        e.waitForFiles();
        QCOMPARE(e.rows(), "S#.H");
        QVERIFY(e.find("fileNotice"));
        QVERIFY(readFile(path).contains("S.LH"));
        e.clickButton("keep");
        QVERIFY(!e.answering(QMessageBox::Cancel, [&] { e.ctrl(Qt::Key_S); }));
        QVERIFY(readFile(path).contains("S#.H"));
    }

    void aChangeThatWasMissedIsNotOverwritten_data()
    {
        QTest::addColumn<Qt::Key>("key");
        QTest::addColumn<int>("questions");
        QTest::newRow("saving") << Qt::Key_S << 1;
        QTest::newRow("saving on closing the tab") << Qt::Key_W << 2;
    }

    void aChangeThatWasMissedIsNotOverwritten()
    {
        QFETCH(const Qt::Key, key);
        QFETCH(const int, questions);
        Editor e;
        const QString path = writeMap("sub/a.mapa", "S..H");
        openAndPaint(e, path);
        replaceFolderOf(path, "S.LH");
        int asked = 0;
        QTimer answerer;
        answerer.callOnTimeout([&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                box->button(++asked < questions ? QMessageBox::Save : QMessageBox::Cancel)->click();
        });
        answerer.start(1);
        e.ctrl(key);
        QCOMPARE(asked, questions);
        QVERIFY(readFile(path).contains("S.LH"));
        QCOMPARE(e.rows(), "S#.H");
    }

    void savingAsItsOwnFileAsksAboutAChangeToo()
    {
        Editor e;
        const QString path = writeMap("sub/a.mapa", "S..H");
        openAndPaint(e, path);
        replaceFolderOf(path, "S.LH");
        const auto saveAs = [&] {
            e.withDialog<QFileDialog>([&] { e.workspace().saveAs(e.tab()); },
                                      [](QFileDialog& dialog) {
                                          dialog.setOption(QFileDialog::DontConfirmOverwrite);
                                          static_cast<QDialog&>(dialog).accept();
                                      });
        };
        QVERIFY(e.answering(QMessageBox::Cancel, saveAs));
        QVERIFY(readFile(path).contains("S.LH"));
    }

    void aChangeThatCannotBeReadIsNotOverwritten()
    {
        Editor e;
        const QString path = writeMap("a.mapa", "S..H");
        openAndPaint(e, path);
        writeFile(path, QByteArray(limits::fileBytes + 1, ' '));
        QVERIFY(e.answering(QMessageBox::Cancel, [&] { e.ctrl(Qt::Key_S); }));
        QCOMPARE(QFileInfo(path).size(), limits::fileBytes + 1);
    }

    void aChangeThatWasMissedShowsOnComingBack()
    {
        Editor e;
        const QString path = writeMap("sub/a.mapa", "S..H");
        e.open(path);
        writeMap("sub/a.mapa", "SC.H");
        QTRY_COMPARE(e.rows(), "SC.H");
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        replaceFolderOf(path, "S.LH");
        e.activate();
        QTRY_COMPARE(e.rows(), "S.LH");
        writeMap("sub/a.mapa", "SL.H"); // The new folder is watched in its turn.
        QTRY_COMPARE(e.rows(), "SL.H");
    }

    void aStoredSizeIsFittedOnTheScreenWithItsFrame()
    {
        {
            Editor e;
            e.window.resize(960, e.window.screen()->availableSize().height());
            QVERIFY(e.window.close());
        }
        const Editor e;
        QTRY_COMPARE_LE(e.window.frameGeometry().bottom(), e.window.screen()->availableGeometry().bottom());
        QCOMPARE_GE(e.window.frameGeometry().top(), e.window.screen()->availableGeometry().top());
    }

    void tabsAndLayoutComeBack()
    {
        {
            Editor e;
            for (const char* name : {"a.mapa", "b.mapa", "c.mapa"})
                e.open(writeMap(name, "S..H"));
            e.ctrl(Qt::Key_PageUp);
            e.find("historyDock")->close();
            QVERIFY(e.window.close());
        }
        const Editor e;
        QCOMPARE(e.workspace().count(), 3);
        QCOMPARE(e.tab().title(), "b.mapa");
        QVERIFY(e.find("paletteDock") && !e.find("historyDock"));
    }

    void filesOpenInOrderAndOnceEachEvenIfTheWindowClosesFirst()
    {
        const QString a = writeMap("a.mapa", "S..H");
        const QString b = writeMap("b.mapa", "SL.H");
        {
            Editor e;
            for (const QString& path : {b, a, b})
                e.window.open(path);
            QVERIFY(e.window.close());
        }
        const Editor e;
        QCOMPARE(e.workspace().paths(), QStringList({b, a}));
        QCOMPARE(e.rows(), "SL.H");
    }

    void aSaveOutdatesWhatWasBeingRead()
    {
        Editor e;
        const QString path = writeMap("a.mapa", "S..H");
        openAndPaint(e, path);
        writeMap("a.mapa", "SL.H");
        e.tab().file().checkDisk();
        QThreadPool::globalInstance()->waitForDone();
        QVERIFY(!e.tab().file().saveAs(path));
        QCoreApplication::sendPostedEvents(); // The finished reading would be delivered now.
        QCOMPARE(e.rows(), "S#.H");
        QVERIFY(!e.document().isModified());
        QVERIFY(readFile(path).contains("S#.H"));
    }

    void aFileThatCannotBeOpenedIsNamed()
    {
        Editor e;
        e.open(writeFile(pathOf(Folder::Levels) + "/broken.mapa", "{"));
        QVERIFY(e.textOf("notice").contains("broken.mapa"));
        QCOMPARE(e.workspace().count(), 0);
    }

    void aNameWithADotGetsItsExtension()
    {
        const Editor e(mapOf("S..H"));
        QCOMPARE(e.saveAs("nivel 1.2"), pathOf(Folder::Levels) + "/nivel 1.2.mapa");
        e.ctrl(Qt::Key_N);
        QCOMPARE(e.saveAs("x.torre"), pathOf(Folder::Levels) + "/x.torre.mapa");
    }

    void savingAsTextWritesATextBoard()
    {
        const Editor e(mapOf("S..H"));
        e.click(e.at(1, 0));
        QCOMPARE(e.saveAs("x.txt"), "");
        e.waitForFiles();
        QCOMPARE(readFile(pathOf(Folder::Levels) + "/x.txt"), "S # . H\n");
        QVERIFY(e.document().isModified());
    }

    void aPipeIsRefusedInsteadOfAwaited()
    {
#ifdef Q_OS_UNIX
        const QString path = createdPathOf(Folder::Levels) + "/pipe.mapa";
        QCOMPARE(mkfifo(qPrintable(path), S_IRUSR | S_IWUSR), 0);
        const Editor e;
        e.open(path);
        QVERIFY(e.textOf("notice").contains("Es un tubo"));
#else
        QSKIP("Needs a named pipe");
#endif
    }

    void openingAndPastingSayWhatWasPassedOver()
    {
        const Editor e;
        e.open(writeFile(pathOf(Folder::Levels) + "/a.txt", "Mi nivel\nS..H\n....\n"));
        QVERIFY(e.textOf("notice").contains("a.txt: Líneas pasadas por alto, por no ser del tablero: 1."));
        e.paste("S.H\n...\n\nS = Snake");
        QVERIFY(e.textOf("notice").endsWith(": 4."));
    }
};

PUERTAS_SUITE(SavingTest)

} // namespace puertas::test

#include "savingtest.moc"
