#pragma once

#include "editor/document/document.h"

namespace puertas::editor {

/// Ties a document to its file: saves it there, and follows what other programs do to it.
class FileLink : public QObject {
    Q_OBJECT

public:
    /// The document must hold what the file does. An empty path means that there is no file yet.
    FileLink(Document& document, QString path);

    const QString& path() const { return m_path; }

    /// A failure leaves the old file, the document and the path as they were.
    [[nodiscard]] std::optional<Failure> saveAs(const QString& path);
    /// Takes the file's level as a step that can be undone.
    [[nodiscard]] std::optional<Failure> reload();
    /// If the file has changed, reloads it, unless that would replace edits.
    void checkDisk();

signals:
    /// The document and the file are the same again.
    void synchronized();
    /// Both have changed, and the user has to choose.
    void conflicted();
    /// The file is gone or unreadable, so the document now counts as unsaved.
    void lost(const QString& reason);

private:
    QByteArray fingerprint() const;
    void markSynchronized();

    Document& m_document;
    QString m_path;
    QByteArray m_lastSeen;
};

} // namespace puertas::editor
