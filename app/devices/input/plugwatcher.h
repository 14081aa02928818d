#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace puertas {

/// Tells when a gamepad may have been plugged in, without loading SDL.
class PlugWatcher : public QObject {
    Q_OBJECT

public:
    /// Where this system lists its input devices. Empty if it has no such folder.
    static QString systemFolder();

    /// Sleeps until the folder changes. Given none, it can only suggest a look every few seconds.
    explicit PlugWatcher(QString deviceFolder = systemFolder());

    /// Devices that are there already when watching begins count as just plugged in.
    void setWatching(bool watching);

signals:
    void worthLooking();

private:
    void checkFolder();

    QString m_folder;
    QFileSystemWatcher* m_watcher = nullptr;
    QTimer m_delay{this};
    bool m_watching = false;
};

} // namespace puertas
