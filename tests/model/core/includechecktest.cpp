#include "support/suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace puertas::test {

/// The check that `./run lint` makes of which folder includes which.
class IncludeCheckTest : public QObject {
    Q_OBJECT

private slots:
    void verdict_data()
    {
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("allowed") << QByteArray("model/a:\napp/b: model/*\n") << "";
        QTest::newRow("not allowed") << QByteArray("model/a:\napp/b:\n") << "may not include model/a/a.h";
        QTest::newRow("a cycle") << QByteArray("model/a: app/b\napp/b: model/a\n") << "not listed above";
        QTest::newRow("a new folder") << QByteArray("model/a:\n") << "has no rule";
    }

    void verdict()
    {
        PUERTAS_NEEDS_BUILD_TOOLS();
        QFETCH(const QByteArray, rules);
        QFETCH(const QString, complaint);
        const QTemporaryDir root;
        writeFile(root.filePath("model/a/a.h"), "#include <QString>\n");
        writeFile(root.filePath("app/b/b.cpp"), "#include \"app/b/b.h\"\n#include \"model/a/a.h\"\n");

        QProcess check;
        check.start(PUERTAS_CMAKE,
                    {"-DROOT=" + root.path(), "-DRULES=" + writeFile(root.filePath("rules"), rules), "-P",
                     PUERTAS_SOURCE_DIR "/tests/includes/check.cmake"});
        QVERIFY(check.waitForFinished());
        QCOMPARE(check.exitCode() == 0, complaint.isEmpty());
        QVERIFY(QString(check.readAllStandardError().simplified()).contains(complaint));
    }
};

PUERTAS_SUITE(IncludeCheckTest)

} // namespace puertas::test

#include "includechecktest.moc"
