#include "editor/storage/filewatcher.h"

#include <QFileInfo>
#include <QSet>

namespace puertas::editor {

FileWatcher::FileWatcher()
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(100));
    m_pause.callOnTimeout(this, [this] {
        renew();
        emit touched();
    });
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, &m_pause, qOverload<>(&QTimer::start));
}

void FileWatcher::watch(const QStringList& paths)
{
    m_paths = paths;
    renew();
    if (!paths.isEmpty())
        m_pause.start(); // One may have changed between being read and being watched.
}

void FileWatcher::renew()
{
    // Folders too, since a file that is replaced or removed stops being watched.
    QSet<QString> wanted;
    for (const QString& path : std::as_const(m_paths))
        wanted << path << QFileInfo(path).path();
    for (const QString& watched : m_watcher.files() + m_watcher.directories())
        if (!wanted.remove(watched))
            m_watcher.removePath(watched);
    for (const QString& path : wanted)
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
}

} // namespace puertas::editor
