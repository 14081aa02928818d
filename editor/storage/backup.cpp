#include "editor/storage/backup.h"

namespace puertas::editor {

Backup::Backup(Document& document, const FileLink& link) : m_document(document), m_link(link)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(500));
    connect(&m_delay, &QTimer::timeout, this, &Backup::write);
    connect(&document, &Document::changed, this, &Backup::schedule);
    connect(&link, &FileLink::originChanged, this, &Backup::schedule);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Backup::schedule);
}

Backup::~Backup()
{
    flush();
}

void Backup::flush()
{
    if (m_delay.isActive())
        write();
    m_delay.stop();
    m_writer.waitForWork();
}

void Backup::adopt(std::shared_ptr<DraftFile> file)
{
    discard();
    m_file = std::move(file);
    schedule();
}

void Backup::discard()
{
    m_delay.stop();
    m_writer.waitForWork();
    m_file->remove();
}

void Backup::schedule()
{
    if (!m_document.isModified())
        discard();
    else if (!m_delay.isActive()) // Restarting it would let steady work put the write off for ever.
        m_delay.start();
}

void Backup::write()
{
    m_writer.add([file = m_file.get(), draft = Draft{m_document.work(), m_link.path(),
                                                     m_link.origin()}] { return file->write(draft); },
                 [this](const std::optional<Failure>& failure) { report(failure); });
}

void Backup::report(const std::optional<Failure>& failure)
{
    if (!std::exchange(m_isFailing, failure.has_value()) && failure)
        emit failed(failure->message);
}

} // namespace puertas::editor
