#pragma once

#include "editor/storage/draftfile.h"
#include "editor/storage/filelink.h"
#include "model/jobs/jobqueue.h"

#include <QTimer>

namespace puertas::editor {

/// Keeps a document's unsaved work in a recovery file, from shortly after each edit until it is saved.
class Backup : public QObject {
    Q_OBJECT

public:
    Backup(Document& document, const FileLink& link);
    /// Work that was neither saved nor discarded stays on disk.
    ~Backup() override;

    /// Goes on in the file that the document was recovered from.
    void adopt(std::shared_ptr<DraftFile> file);
    void discard();
    /// Writes what it has not yet, and waits for that.
    void flush();

signals:
    /// Once, until a write succeeds again.
    void failed(const QString& reason);

private:
    void schedule();
    void write();
    void report(const std::optional<Failure>& failure);

    Document& m_document;
    const FileLink& m_link;
    std::shared_ptr<DraftFile> m_file = std::make_shared<DraftFile>();
    bool m_isFailing = false;
    QTimer m_delay;
    JobQueue m_writer; ///< Last, so that it finishes before the file goes.
};

} // namespace puertas::editor
