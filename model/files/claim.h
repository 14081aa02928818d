#pragma once

#include <QLockFile>

namespace puertas::files {

/// Tells other running copies of the program that a file is in use, for as long as this object and its
/// process live. The file itself need not exist.
class Claim {
public:
    explicit Claim(const QString& path);

    const QString& path() const { return m_path; }
    bool isHeld() const { return m_lock.isLocked(); }

    /// False if someone else holds it after that long, or its folder cannot be written.
    bool take(int milliseconds = 0);
    void release() { m_lock.unlock(); }
    /// After take() has failed.
    bool isHeldByAnother() const { return m_lock.error() == QLockFile::LockFailedError; }

private:
    QString m_path;
    QLockFile m_lock;
};

} // namespace puertas::files
