#pragma once

#include "editor/document/document.h"
#include "editor/storage/levelfile.h"
#include "model/jobs/backgroundjob.h"

namespace puertas::editor {

/// Ties a document to its file: saves it there, and follows what other programs do to it.
class FileLink : public QObject {
    Q_OBJECT

public:
    /// The document must hold what the file does.
    FileLink(Document& document, LevelFile file);

    /// Empty if there is no file yet.
    const QString& path() const { return m_file.path; }
    bool needsSaveAs() const { return m_file.needsSaveAs; }

    /// The fingerprint of the file that the document's edits started from.
    const QByteArray& origin() const { return m_origin; }
    /// For a document that has been given edits made earlier, perhaps on another version of the file.
    void setOrigin(const QByteArray& fingerprint);
    /// Whether saving would overwrite another program's changes, which the user has not given up. It reads
    /// the file, since a watcher can miss a change.
    bool isInConflict() const;
    void giveUpOutsideChanges();

    /// A failure leaves the old file, the document and the path as they were.
    [[nodiscard]] std::optional<Failure> saveAs(const QString& path);
    /// Takes the file's level, as last seen, as a step that can be undone.
    [[nodiscard]] std::optional<Failure> revert();
    /// Reads the file off the UI thread. If it has changed, reloads it, unless that would replace edits.
    void checkDisk();

signals:
    /// The document and the file are the same again.
    void synchronized();
    /// Both have changed, and the user has to choose.
    void conflicted();
    void originChanged();
    /// The file was reloaded, and some of it passed over.
    void remarked(const QString& remark);
    /// The file is gone or unreadable, so the document now counts as unsaved.
    void lost(const QString& reason);

private:
    void follow(LevelFile changed);
    void markSynchronized();

    Document& m_document;
    LevelFile m_file;
    QByteArray m_origin;
    BackgroundJob m_check;
};

} // namespace puertas::editor
