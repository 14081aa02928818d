#include "editor/storage/session.h"

#include <QFileInfo>
#include <QMainWindow>
#include <QSettings>

namespace puertas::editor::session {
namespace {

constexpr auto tabsKey = "editor/tabs";
constexpr auto currentTabKey = "editor/currentTab";
constexpr auto recentKey = "editor/recent";
constexpr auto geometryKey = "editor/geometry";
constexpr auto layoutKey = "editor/layout";
constexpr int mostRecentFiles = 8;

QStringList existingFiles(const char* key)
{
    QStringList paths = QSettings().value(key).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

} // namespace

OpenFiles openFiles()
{
    return {existingFiles(tabsKey), QSettings().value(currentTabKey).toString()};
}

void setOpenFiles(const OpenFiles& files)
{
    QSettings settings;
    settings.setValue(tabsKey, files.paths);
    settings.setValue(currentTabKey, files.current);
}

QStringList recentFiles()
{
    return existingFiles(recentKey);
}

void addRecentFile(const QString& path)
{
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, mostRecentFiles));
}

void restoreLayout(QMainWindow& window)
{
    const QSettings settings;
    window.restoreGeometry(settings.value(geometryKey).toByteArray());
    window.restoreState(settings.value(layoutKey).toByteArray());
}

void saveLayout(const QMainWindow& window)
{
    QSettings settings;
    settings.setValue(geometryKey, window.saveGeometry());
    settings.setValue(layoutKey, window.saveState());
}

} // namespace puertas::editor::session
