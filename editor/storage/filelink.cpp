#include "editor/storage/filelink.h"

#include "model/files/disk.h"

#include <QFileInfo>

namespace puertas::editor {

FileLink::FileLink(Document& document, LevelFile file)
    : m_document(document), m_file(std::move(file)), m_origin(m_file.fingerprint)
{
}

void FileLink::setOrigin(const QByteArray& fingerprint)
{
    m_origin = fingerprint;
    if (isInConflict())
        emit conflicted();
}

bool FileLink::isInConflict() const
{
    return QFileInfo::exists(path()) && LevelFile::readIfChanged(path(), m_origin);
}

void FileLink::giveUpOutsideChanges()
{
    m_origin = m_file.fingerprint;
    emit originChanged();
}

std::optional<Failure> FileLink::saveAs(const QString& path)
{
    const Result<LevelFile> written = LevelFile::write(path, m_document.work());
    if (!written)
        return written.failure();
    m_check.cancel(); // Whatever it has read is out of date.
    m_file = *written;
    markSynchronized();
    return std::nullopt;
}

std::optional<Failure> FileLink::revert()
{
    if (!m_file.work)
        return m_file.work.failure();
    if (m_file.hasOnlyRuns || !isSameKind(*m_file.work, m_document.work()))
        return files::inFile(path(), {tr("Ahora contiene otra clase de nivel.")});
    m_document.replace([] { return tr("Recargar el archivo"); }, *m_file.work);
    markSynchronized();
    if (!m_file.work.remark().isEmpty())
        emit remarked(m_file.work.remark());
    return std::nullopt;
}

void FileLink::checkDisk()
{
    if (path().isEmpty())
        return;
    m_check.start([path = path(), known = m_file.fingerprint](
                      const IsCancelled&) { return LevelFile::readIfChanged(path, known); },
                  [this](std::optional<LevelFile> changed) {
                      if (changed)
                          follow(std::move(*changed));
                  });
}

void FileLink::follow(LevelFile changed)
{
    m_file = std::move(changed);
    if (m_file.work && *m_file.work != m_document.work() && m_document.isModified()) {
        m_document.history().resetClean();
        emit conflicted();
    } else if (const auto failure = revert()) {
        m_document.history().resetClean();
        emit lost(failure->message);
    }
}

void FileLink::markSynchronized()
{
    m_origin = m_file.fingerprint;
    m_document.history().setClean();
    emit synchronized();
}

} // namespace puertas::editor
