#pragma once

#include <QDir>
#include <QObject>
#include <QSignalSpy>
#include <QTest>

#include <functional>

namespace puertas::test {

bool registerSuite(const char* name, std::function<QObject*()> create);

/// A file under tests/data.
QString dataPath(const QString& name);

/// Empties the scratch folder that stands in for the user's data and settings.
void wipeUserFolders();
/// The scratch folder that holds them, which another process can share.
QString homePath();
void keepUserFoldersIn(const QDir& home);

/// Writes a file, creating its folder, and returns its path.
QString writeFile(const QString& path, const QByteArray& bytes);
QByteArray readFile(const QString& path);

} // namespace puertas::test

/// Makes a class of test functions runnable by its name. CMake finds it at the start of a line.
#define PUERTAS_SUITE(Class)                                                                                 \
    [[maybe_unused]] const bool registered##Class =                                                          \
        puertas::test::registerSuite(#Class, [] { return new Class; }); /* NOLINT */

/// For a test that runs CMake or lrelease.
#define PUERTAS_NEEDS_BUILD_TOOLS()                                                                          \
    if (PUERTAS_IS_CROSS_BUILT)                                                                              \
    QSKIP("The build's tools are for another system.")
