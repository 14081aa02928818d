#include "editor/storage/lastrun.h"

#include "model/files/settingsfile.h"

#include <QFileInfo>
#include <QSettings>

namespace puertas::editor::lastrun {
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
    SettingsWriter::instance().store(tabsKey, files.paths);
    SettingsWriter::instance().store(currentTabKey, files.current);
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
    SettingsWriter::instance().store(recentKey, paths.mid(0, mostRecentFiles));
}

Layout layout()
{
    const QSettings settings;
    return {settings.value(geometryKey).toByteArray(), settings.value(layoutKey).toByteArray()};
}

void setLayout(const Layout& layout)
{
    SettingsWriter::instance().store(geometryKey, layout.geometry);
    SettingsWriter::instance().store(layoutKey, layout.state);
}

} // namespace puertas::editor::lastrun
