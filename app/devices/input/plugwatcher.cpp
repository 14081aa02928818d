#include "app/devices/input/plugwatcher.h"

#include <QDir>

namespace puertas {

QString PlugWatcher::systemFolder()
{
#ifdef Q_OS_LINUX
    return "/dev/input";
#else
    return {};
#endif
}

PlugWatcher::PlugWatcher(QString deviceFolder) : m_folder(std::move(deviceFolder))
{
    constexpr std::chrono::milliseconds pollInterval(2000);
    constexpr std::chrono::milliseconds settlingTime(300); // A device is announced a little after it appears.

    m_delay.setSingleShot(!m_folder.isEmpty());
    m_delay.setInterval(m_folder.isEmpty() ? pollInterval : settlingTime);
    connect(&m_delay, &QTimer::timeout, this, &PlugWatcher::worthLooking);
}

void PlugWatcher::setWatching(bool watching)
{
    if (std::exchange(m_watching, watching) == watching)
        return;
    if (!watching) {
        m_delay.stop();
    } else if (m_folder.isEmpty()) {
        m_delay.start();
    } else if (QFileInfo::exists(m_folder)) {
        // It is kept once made, because the kernel takes milliseconds to close one.
        if (!m_watcher) {
            m_watcher = new QFileSystemWatcher({m_folder}, this);
            connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, &PlugWatcher::checkFolder);
        }
        checkFolder();
    }
}

void PlugWatcher::checkFolder()
{
    if (!m_watching)
        return;
    // A desktop lets its user read gamepads, but not keyboards or mice.
    const QFileInfoList devices = QDir(m_folder).entryInfoList({"event*", "js*"}, QDir::Files | QDir::System);
    if (std::ranges::any_of(devices, &QFileInfo::isReadable))
        m_delay.start();
}

} // namespace puertas
