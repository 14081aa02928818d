#include "editor/storage/filelink.h"

#include "model/files/content.h"
#include "model/files/disk.h"

#include <QCryptographicHash>

namespace puertas::editor {

FileLink::FileLink(Document& document, QString path)
    : m_document(document), m_path(std::move(path)), m_lastSeen(fingerprint())
{
}

std::optional<Failure> FileLink::saveAs(const QString& path)
{
    if (auto failure = files::save(path, m_document.level()))
        return failure;
    m_path = path;
    markSynchronized();
    return std::nullopt;
}

std::optional<Failure> FileLink::reload()
{
    const Result<Level> level = files::loadLevel(m_path);
    if (!level)
        return level.failure();
    if (gameOf(*level) != gameOf(m_document.level()))
        return files::inFile(m_path, {tr("Ahora contiene otra clase de nivel.")});
    m_document.replace([] { return tr("Recargar el archivo"); }, *level);
    markSynchronized();
    return std::nullopt;
}

void FileLink::checkDisk()
{
    const QByteArray seen = fingerprint();
    if (std::exchange(m_lastSeen, seen) == seen)
        return;

    const Result<Level> level = files::loadLevel(m_path);
    if (level && *level != m_document.level() && m_document.isModified()) {
        m_document.history().resetClean();
        emit conflicted();
    } else if (const auto failure = reload()) {
        m_document.history().resetClean();
        emit lost(failure->message);
    }
}

QByteArray FileLink::fingerprint() const
{
    const Result<QByteArray> bytes = files::readBytes(m_path);
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha1) : QByteArray();
}

void FileLink::markSynchronized()
{
    m_lastSeen = fingerprint();
    m_document.history().setClean();
    emit synchronized();
}

} // namespace puertas::editor
