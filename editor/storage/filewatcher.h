#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace puertas::editor {

/// Says when some files may have changed, even by being replaced, removed or put back. The system does
/// not report every change, so it also says so whenever a window of the program becomes active.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// These, in place of those watched before.
    void watch(const QStringList& paths);

signals:
    /// After a pause, which lets another program finish writing.
    void touched();

private:
    void renew();

    QStringList m_paths;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
};

} // namespace puertas::editor
