#include "support/suite.h"
#include "model/core/leave.h"
#include "model/jobs/heap.h"

#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <map>

namespace puertas::test {
namespace {

std::map<QString, std::function<QObject*()>>& suites()
{
    static std::map<QString, std::function<QObject*()>> byName;
    return byName;
}

const QTemporaryDir& scratchHome()
{
    static const QTemporaryDir home;
    return home;
}

} // namespace

bool registerSuite(const char* name, std::function<QObject*()> create)
{
    return suites().emplace(name, std::move(create)).second;
}

QString dataPath(const QString& name)
{
    return PUERTAS_SOURCE_DIR "/tests/data/" + name;
}

QString homePath()
{
    return scratchHome().path();
}

void keepUserFoldersIn(const QDir& home)
{
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
#ifndef Q_OS_LINUX
    QStandardPaths::setTestModeEnabled(true); // The variables above mean nothing there.
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.filePath("config"));
#endif
}

void wipeUserFolders()
{
    QSettings().clear();
    for (const char* folder : {"data", "config"})
        QDir(scratchHome().filePath(folder)).removeRecursively();
    if (QStandardPaths::isTestModeEnabled())
        for (const auto place : {QStandardPaths::GenericDataLocation, QStandardPaths::GenericConfigLocation})
            if (const QString path = QStandardPaths::writableLocation(place) + "/puertas";
                !QFile::remove(path))
                QDir(path).removeRecursively();
}

QString writeFile(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace puertas::test

/// SDL never frees the error buffer that it makes for a thread that it did not start: about 128 bytes a
/// thread.
extern "C" const char* __lsan_default_suppressions() // NOLINT(bugprone-reserved-identifier)
{
    return "leak:libSDL2";
}

static int runSuite(int argc, char** argv)
{
    using namespace puertas::test;
    keepUserFoldersIn(scratchHome().path());
    qputenv("XDG_RUNTIME_DIR", scratchHome().path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("PUERTAS_TEST_PLATFORM", "offscreen").toLocal8Bit());
    qputenv("SDL_AUDIODRIVER", "dummy");
    if (!qEnvironmentVariableIsSet("PUERTAS_TEST_PLATFORM"))
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("puertas");
    QApplication::setApplicationName("puertas");
    QApplication::setQuitOnLastWindowClosed(false);

    QStringList arguments = QApplication::arguments();
    const auto suite = arguments.size() > 1 ? suites().find(arguments.takeAt(1)) : suites().end();
    if (suite == suites().end()) {
        for (const auto& known : suites())
            qInfo("%s", qPrintable(known.first));
        return 2;
    }
    const std::unique_ptr<QObject> tests(suite->second());
    return QTest::qExec(tests.get(), arguments);
}

/// Usage: test_FOLDER SUITE [Qt Test's own arguments]. Programs that a test starts inherit its scratch
/// folders.
int main(int argc, char** argv)
{
    puertas::shareOneHeap();
    return puertas::leave(runSuite(argc, argv));
}
