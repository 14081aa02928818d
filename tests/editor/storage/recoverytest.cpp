#include "model/files/folders.h"
#include "support/editorfixture.h"

#include <QProcess>
#include <QTemporaryDir>

#include <iostream>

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
        if (QTest::qWaitFor([] { return recoveryFiles("*.draft").size() == 2; }, 30'000))
            std::cin.get(); // Which ends with the test, should that fail to kill it.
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
        QVERIFY(e.textOf("recoveryOffer").contains("2 pestaña(s)"));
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

    void aPackOfAnySizeIsRecovered_data()
    {
        QTest::addColumn<int>("copies");
        QTest::newRow("just within a file's limit") << 0;
        QTest::newRow("edited past it") << 2;
    }

    void aPackOfAnySizeIsRecovered()
    {
        QFETCH(const int, copies);
        snake::Map map = mapOf("S.H");
        map.info.unknownKeys["notes"] = QString(limits::fileBytes / 2 - 1000, '"');
        Pack pack;
        pack.insert(0, Level(map));
        const QString path = writeFile(pathOf(Folder::Levels) + "/big.paquete", files::serialize(pack));
        {
            const Editor e;
            e.open(path);
            e.fill("name", "G");
            e.document().select(editor::EntryRef{0});
            for (int copy = 0; copy < copies; ++copy)
                e.ctrl(Qt::Key_D);
            pack = e.document().as<Pack>();
        }
        QCOMPARE(pack.size(), 1 + copies);
        const Editor e;
        QVERIFY(e.find("recover"));
        e.clickButton("recover");
        e.waitForFiles();
        QVERIFY(e.document().as<Pack>() == pack);
    }

    void aDamagedDraftIsSetAside()
    {
        const QString path = writeFile(pathOf(Folder::Recovery) + "/x.draft", "{\"format\": ");
        const Editor e;
        QVERIFY(e.textOf("notice").contains("x.draft.damaged"));
        QCOMPARE(readFile(path + ".damaged"), "{\"format\": ");
        QVERIFY(!e.find("recoveryOffer"));
    }

    void aNewerDraftIsLeftAlone()
    {
        const QByteArray newer = R"({"format": "puertas-draft", "version": 2})";
        const QString path = writeFile(pathOf(Folder::Recovery) + "/x.draft", newer);
        QVERIFY(Editor().textOf("notice").contains("más nueva"));
        QCOMPARE(readFile(path), newer);
    }

    void aLockThatNobodyHoldsHidesNothing_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("of another machine") << QByteArray("1\npuertas\nelsewhere\n");
    }

    void aLockThatNobodyHoldsHidesNothing()
    {
        QFETCH(const QByteArray, lock);
        const QString path = writeFile(pathOf(Folder::Recovery) + "/a.draft",
                                       readFile(dataPath("frozen/user/v1.draft"))
                                           .replace("\"version\": 1\n", "\"version\": 1, \"mood\": 3\n"));
        writeFile(path + ".lock", lock);
        const Editor e;
        QVERIFY(e.find("recoveryOffer"));
        e.clickButton("recover");
        e.waitForFiles();
        e.click(e.at(0, 0));
        e.tab().backup().flush();
        QVERIFY(readFile(path).contains("#...") && readFile(path).contains("\"mood\": 3"));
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
