#include "editor/pack/look/pictureimporter.h"

#include "editor/pack/look/cropdialog.h"
#include "editor/pack/look/pictureedits.h"
#include "resources/dialogs/notice.h"
#include "resources/drawing/importing.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace puertas::editor {

void PictureImporter::ask(const QString& stem, const Use& use)
{
    const QString path = QFileDialog::getOpenFileName(
        &m_owner, tr("Elegir una imagen"),
        m_folder.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::PicturesLocation) : m_folder,
        QString("%1 (*.png *.jpg *.jpeg *.svg);;%2 (*)").arg(tr("Imágenes"), tr("Todos los archivos")));
    if (!path.isEmpty())
        take(path, stem, use);
}

void PictureImporter::take(const QString& path, const QString& stem, const Use& use)
{
    m_folder = QFileInfo(path).path();
    m_owner.setCursor(Qt::BusyCursor);
    m_reading.start([path](const IsCancelled&) { return loadPicture(path); },
                    [this, stem, use](const Result<QImage>& source) {
                        m_owner.unsetCursor();
                        if (!source)
                            return tell(source.failure());
                        auto* dialog = new CropDialog(*source, stem, &m_owner);
                        connect(dialog, &QDialog::accepted, this,
                                [this, dialog, stem, use] { put(dialog->picture(), stem, use); });
                        dialog->open();
                    });
}

void PictureImporter::put(const Result<PackPicture>& picture, QString stem, const Use& use)
{
    if (!picture)
        return tell(picture.failure());
    m_document.edit<Pack>([] { return tr("Poner una imagen"); },
                          [&](Pack& pack) {
                              stem = putPicture(pack, stem, *picture);
                              if (use)
                                  use(pack, stem);
                          });
    emit imported(stem);
}

void PictureImporter::tell(const Failure& failure)
{
    showNotice(&m_owner, tr("No se pudo usar la imagen"), failure.message);
}

} // namespace puertas::editor
