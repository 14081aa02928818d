#include "model/files/claim.h"

#include <QDir>
#include <QFileInfo>

namespace puertas::files {

Claim::Claim(const QString& path) : m_path(path), m_lock(path + ".lock")
{
    m_lock.setStaleLockTime(0); // Only its owner's death frees it, never its age.
}

bool Claim::take(int milliseconds)
{
    if (isHeld())
        return true;
    QDir().mkpath(QFileInfo(m_path).path());
    // Qt goes by the process named in the lock, which a power cut leaves blank and a reboot gives to another.
    // Removing it asks the system instead, and fails while a living process holds it.
    return m_lock.tryLock() || (m_lock.removeStaleLockFile() && m_lock.tryLock()) ||
           (milliseconds > 0 && m_lock.tryLock(milliseconds));
}

} // namespace puertas::files
