#include "model/files/folders.h"
#include "support/editorfixture.h"

#include <QProcess>
#include <QTemporaryDir>

namespace puertas::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    /// Set, to the data folder to use, in the copy of this program that is going to be killed.
    static constexpr auto victimVariable = "PUERTAS_VICTIM_DATA";

    static QString savedPath() { return pathOf(Folder::Levels) + "/saved.mapa"; }
    static QStringList recoveryFiles(const QString& pattern)
    {
        return QDir(pathOf(Folder::Recovery)).entryList({pattern}, QDir::Files);
    }

    [[noreturn]] static void editUntilKilled()
    {
        qputenv("XDG_DATA_HOME", qgetenv(victimVariable));
        Editor e;
        e.open(savedPath());
        e.click(e.at(1, 0));
        e.ctrl(Qt::Key_T);
        e.key(Qt::Key_A);
        QTest::qWait(60'000);
        std::_Exit(1);
    }

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet(victimVariable))
            editUntilKilled();
    }

    void init() { wipeUserFolders(); }

    void draftsSurviveAKillButAreNotTakenFromTheLiving()
    {
        const QByteArray saved = files::serialize(Level(mapOf("S..H")));
        writeFile(savedPath(), saved);
        const QTemporaryDir leftovers;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimVariable, qEnvironmentVariable("XDG_DATA_HOME"));
        environment.insert("TMPDIR", leftovers.path());
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {"RecoveryTest"});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles("*.draft").size(), 2, 30'000);
        QVERIFY(!Editor().find("recoveryOffer"));

        victim.kill();
        QVERIFY(victim.waitForFinished());
        const Editor e;
        QVERIFY(e.textOf("recoveryOffer").contains("2 nivel(es)"));
        e.clickButton("recover");
        e.waitForFiles();
        QCOMPARE(e.workspace().count(), 2);
        for (editor::Tab* tab : e.workspace().tabs()) {
            e.workspace().setCurrentWidget(tab);
            QVERIFY(e.document().isModified() && !tab->file().isInConflict());
            if (tab->file().path() == savedPath())
                QCOMPARE(e.rows(), "S#.H");
            else
                QCOMPARE(e.tower().floors.size(), 4U);
        }
        QCOMPARE(readFile(savedPath()), saved);
        QCOMPARE(recoveryFiles("*.draft").size(), 2);
    }

    void savingOrDiscardingRemovesTheDraft()
    {
        {
            const Editor e;
            e.buildTower();
            QTRY_COMPARE(recoveryFiles("*.draft").size(), 1);
            e.saveAs("tower");
            QCOMPARE(recoveryFiles("*"), QStringList());
            e.key(Qt::Key_A);
        }
        const Editor e;
        e.clickButton("discard");
        QCOMPARE(recoveryFiles("*"), QStringList());
    }

    void aFrozenDraftStillOpensWhole()
    {
        writeFile(pathOf(Folder::Recovery) + "/a.draft", readFile(dataPath("frozen/user/v1.draft")));
        const Editor e;
        e.clickButton("recover");
        e.waitForFiles();
        QCOMPARE(e.tab().title(), "Borrador");
        QCOMPARE(e.rows(), "S.*./....");
        QVERIFY(e.map().patrols == (std::vector<snake::Patrol>{{{2, 1}, {3, 1}}}));
    }

    void aDamagedDraftIsSetAside()
    {
        const QString path = writeFile(pathOf(Folder::Recovery) + "/x.draft", "{\"format\": ");
        const Editor e;
        QVERIFY(e.textOf("notice").contains("x.draft.damaged"));
        QCOMPARE(readFile(path + ".damaged"), "{\"format\": ");
        QVERIFY(!e.find("recoveryOffer"));
    }

    void aBackupThatFailsIsReported()
    {
        writeFile(pathOf(Folder::Recovery), "a file where the folder should be");
        const Editor e;
        e.buildTower();
        QTRY_VERIFY(e.textOf("notice").contains("copia de recuperación"));
    }
};

PUERTAS_SUITE(RecoveryTest)

} // namespace puertas::test

#include "recoverytest.moc"
