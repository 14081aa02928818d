#include "editor/storage/filewatcher.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QWindow>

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
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this](const QWindow* active) {
        if (active)
            watch(m_paths);
    });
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
    // A watch stays with what it was put on, though that be moved away and another take its path.
    for (const QString& watched : m_watcher.files() + m_watcher.directories())
        m_watcher.removePath(watched);
    // Folders too, since a file that is replaced or removed stops being watched.
    for (const QString& path : std::as_const(m_paths))
        for (const QString& wanted : {path, QFileInfo(path).path()})
            if (QFileInfo::exists(wanted))
                m_watcher.addPath(wanted);
}

} // namespace puertas::editor
