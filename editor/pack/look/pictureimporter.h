#pragma once

#include "editor/document/document.h"
#include "model/jobs/backgroundjob.h"

#include <QWidget>

namespace puertas::editor {

/// Takes a picture from a file into a pack: reads it, has it cropped, and makes the edit.
class PictureImporter : public QObject {
    Q_OBJECT

public:
    /// More for the same edit to do, given the stem that the picture has.
    using Use = std::function<void(Pack&, const QString&)>;

    PictureImporter(Document& document, QWidget& owner) : m_document(document), m_owner(owner) {}

    // Without a stem it is one more of the pack's own.
    void ask(const QString& stem, const Use& use = {});
    void take(const QString& path, const QString& stem, const Use& use = {});

signals:
    void imported(const QString& stem);

private:
    void put(const Result<PackPicture>& picture, QString stem, const Use& use);
    void tell(const Failure& failure);

    Document& m_document;
    QWidget& m_owner;
    QString m_folder;
    BackgroundJob m_reading;
};

} // namespace puertas::editor
