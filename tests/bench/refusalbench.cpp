#include "model/files/folders.h"
#include "model/rules/core/limits.h"
#include "support/suite.h"

#include <QProcess>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace puertas::test {

/// How long the real program takes to refuse a file that is as far past a limit as 8 MiB allows,
/// with its address space capped at 2 GB.
class RefusalBench : public QObject {
    Q_OBJECT

    /// A file just within the size limit, with one part repeated to fill it.
    static QByteArray filled(const QByteArray& start, const QByteArray& part, const QByteArray& end)
    {
        return start + part.repeated((limits::fileBytes - start.size() - end.size()) / part.size()) + end;
    }

private slots:
    void refuse_data()
    {
        const QByteArray map = "{'format':'puertas-map','version':1,";
        const QByteArray tower = "{'format':'puertas-tower','version':1,";
        const QByteArray replay = "{'format':'puertas-replay','version':1,";
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("file size") << QByteArray(4 * limits::fileBytes, ' ');
        QTest::newRow("name") << filled(map + "'rows':['SH'],'name':'", "x", "'}");
        QTest::newRow("map width") << filled(map + "'rows':['", ".", "']}");
        QTest::newRow("map height") << filled(map + "'rows':[", "'.',", "'.']}");
        QTest::newRow("guards") << map + "'rows':[" +
                                       ('\'' + QByteArray(256, '*') + "',").repeated(256).chopped(1) + "]}";
        QTest::newRow("patrols") << filled(map + "'rows':['SH'],'patrols':[", "[],", "[]]}");
        QTest::newRow("corners") << filled(map + "'rows':['SH'],'patrols':[[", "[0,0],", "[0,0]]]}");
        QTest::newRow("floors") << filled(tower + "'floors':[", "{'width':1},", "{}]}");
        QTest::newRow("doors") << filled(tower + "'floors':[{'width':9,'doors':[", "{'x':1},", "{}]}]}");
        const QByteArray street = "{'format':'puertas-street','version':1,'steps':9,";
        QTest::newRow("street width") << filled(street + "'rows':['.','", ".", "']}");
        QTest::newRow("houses") << filled(street + "'rows':['......','R.T...'],'houses':[", "{'x':1},",
                                          "{}]}");
        QTest::newRow("replay inputs") << filled(replay + "'game':'halloween','inputs':[", "'up',", "'up']}");
        QTest::newRow("nesting") << filled("{'a':", "[", "");
        QTest::newRow("text board, one line") << filled("", ". ", "");
        QTest::newRow("text board, many lines") << filled("", ".\n", "");
        QTest::newRow("text board, every style")
            << (QByteArray(".,;|\t[ ").repeated(290) + '\n').repeated(1020);
    }

    void refuse()
    {
        QFETCH(QByteArray, content);
        const QString path = writeFile(pathOf(Folder::Data) + "/huge", content.replace('\'', '"'));
        QProcess program;
#ifdef Q_OS_UNIX
        program.setChildProcessModifier([] {
            const rlimit cap{rlim_t(2) << 30, rlim_t(2) << 30};
            setrlimit(RLIMIT_AS, &cap);
        });
#endif
        QBENCHMARK_ONCE
        {
            program.start(PUERTAS_BINARY_DIR "/puertas", {"check", path});
            program.waitForFinished();
        }
        QCOMPARE(program.exitCode(), 2);
        QVERIFY(program.readAllStandardError().startsWith(path.toLocal8Bit()));
    }
};

PUERTAS_SUITE(RefusalBench)

} // namespace puertas::test

#include "refusalbench.moc"
