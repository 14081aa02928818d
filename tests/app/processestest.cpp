#include "support/appdriver.h"
#include "support/editordriver.h"

#include <QGenericArgument>
#include <QProcess>
#include <QProcessEnvironment>
#include <QTemporaryDir>

#include <csignal>
#include <iostream>

namespace puertas::test {

/// Another copy of this test program, which runs both windows on the same user's files and does as it is
/// told.
class Copy {
public:
    static constexpr auto homeVariable = "PUERTAS_COPY_OF";

    Copy()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(homeVariable, homePath());
        environment.insert("TMPDIR", m_leftovers.path());
        environment.insert("ASAN_OPTIONS", "detect_leaks=0"); // It ends abruptly, on purpose.
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationFilePath(), {"ProcessesTest"});
    }

    ~Copy()
    {
        process.kill();
        process.waitForFinished();
    }

    void order(const QByteArray& line)
    {
        process.write(line + '\n');
        process.waitForBytesWritten();
    }

    void await()
    {
        for (QByteArray output; !output.contains("obeyed"); output += process.readAllStandardOutput())
            if (!process.waitForReadyRead(60000))
                qFatal("The copy did not answer: %s", process.readAllStandardError().data());
    }

    void tell(const QByteArray& line)
    {
        order(line);
        await();
    }

    /// The copy's own side.
    [[noreturn]] static void serve()
    {
        keepUserFoldersIn(qEnvironmentVariable(homeVariable));
        App app(App::Files::Keep);
        for (std::string line; std::getline(std::cin, line);) {
            obey(app, QString::fromStdString(line).section(' ', 0, 0),
                 QString::fromStdString(line).section(' ', 1));
            std::cout << "obeyed" << std::endl;
            if (line == "wait")
                QTest::qWait(60'000);
        }
        std::_Exit(1);
    }

    QProcess process;

private:
    static void obey(App& app, const QString& verb, const QString& rest)
    {
        if (verb == "play") {
            app.reach<GameScreen>([&] { app.open(dataPath("sentry.mapa")); });
        } else if (verb == "continue") {
            app.navigator().showMenu();
            app.reach<GameScreen>([&] { app.click("continue-snake"); });
        } else if (verb == "walk") {
            App::walk(rest);
        } else if (verb == "leave") {
            app.navigator().showMenu();
            app.services().savedGames.finishWriting();
        } else if (verb == "edit") {
            editor::EditorWindow& window = app.windows->showEditor();
            const EditorDriver editor(window);
            editor.ctrl(Qt::Key_N);
            editor.click(editor.at(1, 1));
        } else if (verb == "store") {
            for (int i = 0; i < 40; ++i) {
                const QByteArray key = rest.toUtf8() + QByteArray::number(i);
                app.services().progress.submit(key, {0, i, 1});
                app.services().settings.set({key, 0, 0, 99}, i);
            }
            app.services().finishWriting();
        } else if (verb == "log-out") {
            QMetaObject::invokeMethod(qApp, "commitDataRequest", QGenericArgument("QSessionManager&", &app));
            std::_Exit(1);
        } else if (verb == "lose-display") {
            std::exit(1); // As Qt does.
        }
    }

    QTemporaryDir m_leftovers;
};

class ProcessesTest : public QObject {
    Q_OBJECT

    static QStringList savedMoves()
    {
        QStringList all;
        for (const SavedGames::Entry& entry : SavedGames().list())
            all << toText(std::get<snake::Recording>(SavedGames::readNow(entry.path)->replay).moves);
        all.sort();
        return all;
    }

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet(Copy::homeVariable))
            Copy::serve();
    }

    void init()
    {
        openSettings();
        wipeUserFolders();
    }

#ifdef Q_OS_UNIX
    void anAbruptEndLosesNothingInEitherWindow_data()
    {
        QTest::addColumn<QByteArray>("order");
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGTERM") << QByteArray("wait") << SIGTERM;
        QTest::newRow("SIGHUP") << QByteArray("wait") << SIGHUP;
        QTest::newRow("logging out") << QByteArray("log-out") << 0;
        QTest::newRow("losing the display") << QByteArray("lose-display") << 0;
    }

    void anAbruptEndLosesNothingInEitherWindow()
    {
        QFETCH(const QByteArray, order);
        QFETCH(const int, signal);
        const auto handler = std::signal(SIGHUP, SIG_DFL); // The copy would inherit nohup's deafness.
        Copy copy;
        std::signal(SIGHUP, handler);
        for (const char* line : {"play", "walk ur", "edit"})
            copy.tell(line);
        if (signal != 0) // Before the copy's event loop turns again, and so before any timer of its own.
            ::kill(pid_t(copy.process.processId()), signal);
        copy.order(order);
        QVERIFY(copy.process.waitForFinished());
        QCOMPARE(copy.process.exitStatus() == QProcess::CrashExit, signal != 0);

        QCOMPARE(savedMoves(), QStringList{"ur"});
        const auto drafts = editor::DraftFile::claimAbandoned();
        QCOMPARE(drafts.size(), 1U);
        QCOMPARE(workAs<snake::Map>(drafts.front()->read()->work).pieces.count(snake::Piece::Wall), 1);
    }
#endif

    void twoCopiesOnOneLevelKeepBothGames()
    {
        Copy one;
        Copy other;
        one.tell("play");
        other.tell("play");
        one.tell("walk ur");
        other.tell("walk d");
        one.tell("leave");
        other.tell("leave");
        QCOMPARE(savedMoves(), QStringList({"d", "ur"}));
    }

    void twoCopiesThatContinueOneGameKeepBothCourses()
    {
        Copy one;
        Copy other;
        for (const char* line : {"play", "walk u", "leave", "continue"})
            one.tell(line);
        other.tell("continue");
        one.tell("walk r");
        other.tell("walk d");
        one.tell("leave");
        other.tell("leave");
        QCOMPARE(savedMoves(), QStringList({"ud", "ur"}));
    }

    void aSettingSurvivesThoughItsFileKeptItsSizeAndTime()
    {
        SettingsWriter::instance().store("theirs", 1);
        QFile file(QSettings().fileName());
        QVERIFY(file.open(QIODevice::ReadWrite));
        const QDateTime time = file.fileTime(QFile::FileModificationTime);
        const QByteArray changed = file.readAll().replace('1', '2');
        QVERIFY(file.reset() && file.write(changed) > 0 && file.flush());
        QVERIFY(file.setFileTime(time, QFile::FileModificationTime));
        file.close();

        SettingsWriter::instance().store("ours", 3);
        QCOMPARE(QSettings().value("theirs"), 2);
    }

    void twoCopiesWritingAtOnceKeepAllRecordsAndSettings()
    {
        Copy one;
        Copy other;
        one.tell("leave");
        other.tell("leave");
        one.order("store one");
        other.tell("store other");
        one.await();

        Progress progress;
        progress.load();
        for (const QString& who : QStringList{"one", "other"}) {
            for (int i = 0; i < 40; ++i) {
                QVERIFY(progress.best(who + QString::number(i)));
                QCOMPARE(QSettings().value(who + QString::number(i)), i);
            }
        }
    }
};

PUERTAS_SUITE(ProcessesTest)

} // namespace puertas::test

#include "processestest.moc"
